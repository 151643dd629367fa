import type { Locale } from "../text/catalogue.ts";

/** docs/result-format.md describes these for people who read the JSON. */
export interface Result {
  schemaVersion: 1;
  course: string;
  seed: number;
  sandbox: "bubblewrap" | "none";
  strict: boolean;
  locale: Locale;
  /** Ids of the phases that were graded. */
  phases: string[];
  submissions: SubmissionResult[];
  /** The configuration file's settings, where one was used. */
  config?: Record<string, unknown>;
  outOf?: number;
  /** The deadline as an ISO instant, and the time zone that it was read in. */
  due?: { instant: string; zone: string };
  /** Files in a download that belong to no student. */
  unassigned?: { file: string; reason: string }[];
  similarity?: SimilarPair[];
  /** Present in one part of a split class. `index` counts from 1; `run` fingerprints the class and the settings. */
  shard?: {
    index: number;
    count: number;
    run: string;
    /** The size of the whole class. */
    students: number;
    /** With `--similarity`, which only the merge can work out: the course's starters. */
    starters?: SourceFile[];
  };
}

/** Each has a folder under `languages/`. */
export const knownLanguages = ["c", "cpp", "ts", "js", "py", "java"] as const;
export type LanguageId = (typeof knownLanguages)[number];
export type SubmissionStatus = "graded" | "build-failed" | "no-program" | "ambiguous" | "error";

export interface SubmissionResult {
  id: string;
  language: LanguageId | null;
  status: SubmissionStatus;
  /** Null for `ambiguous` and `error`: our doubt or fault is neither a zero nor a pass. */
  score: number | null;
  /** The points of the required phases. Optional phases can lift `score` above it. */
  maxScore: number;
  /** Empty unless the status is `graded`, or an override gives points to a submission that could not be run. */
  phases: PhaseResult[];
  /** Why the status is not `graded`. */
  problem?: Problem;
  /** The program's files as they were graded, entry point first. */
  sources?: SourceFile[];
  /** Fingerprint of the submitted files. */
  digest?: string;
  student?: Student;
  /** `score` scaled and capped by `--out-of`. */
  scaledScore?: number | null;
  late?: boolean;
  notes?: Note[];
  /** The instructor set `score` itself. `stale` means that the submission has changed since. */
  override?: { reason: string; originalScore: number | null; stale?: boolean };
  /** The instructor chose which file to grade. */
  chosenFile?: { path: string; reason: string; stale?: boolean };
  /** The items that the instructor marks. They are part of `score` and `maxScore`. */
  rubric?: RubricMark[];
  /** The instructor's, for the student. */
  comments?: { text: string; stale?: boolean }[];
  /** The instructor has seen what there was to review, and left it as it is. */
  accepted?: { reason: string };
  lateness?: Lateness;
  /** Where several attempts were graded to find the best after its penalty. Oldest first. */
  attempts?: { submittedAt?: string; late?: boolean; score: number | null }[];
}

export interface RubricMark {
  id: string;
  title: string;
  /** Null until it is marked. */
  points: number | null;
  maxPoints: number;
  reason?: string;
  stale?: boolean;
}

export interface Lateness {
  /** Each 24 hours begun since the deadline. Left out where the download does not tell. */
  days?: number;
  percent: number;
  scoreBefore: number;
  /** The instructor set the percentage. */
  override?: { reason: string };
}

export interface SourceFile {
  path: string;
  text: string;
}

/** Each has a file under `classroom/lms/`. */
export const lmsIds = ["canvas", "moodle", "blackboard", "gradescope", "brightspace"] as const;
export type LmsId = (typeof lmsIds)[number];

export interface Student {
  name?: string;
  email?: string;
  lms?: LmsId;
  /** Canvas user id, Moodle participant id, Blackboard user name, Gradescope SID or the number in Brightspace's download. */
  lmsId?: string;
  /** From a Canvas roster, where the download is another service's. */
  canvasId?: string;
  /** The submission's file or folder name in the download. */
  downloadName?: string;
  submittedAt?: string;
  /** The work is this group's. */
  group?: string;
  /** The group's members, where a roster names them. Each gets its mark. */
  members?: Member[];
}

export type Member = Pick<Student, "name" | "email" | "lms" | "lmsId" | "canvasId"> & { id: string };

/** Something that the instructor should know about a submission, such as an attempt that did not count. */
export interface Note {
  kind: string;
  message: string;
  review?: boolean;
  /** It was for review, and a decision has closed it. */
  reviewed?: boolean;
}

export interface Problem {
  diagnosis: string;
  message: string;
  /** The compiler's or interpreter's own words. */
  toolOutput?: string;
  /** What those words mean, for a beginner. */
  explanation?: string;
  file?: string;
  line?: number;
  fix?: Fix;
  /** For `ambiguous`: the files that could each be the program. */
  candidates?: string[];
}

export interface PhaseResult {
  id: string;
  number: number;
  title: string;
  optional?: boolean;
  passed: boolean;
  score: number;
  maxScore: number;
  checks: CheckResult[];
}

export type CheckKind = "behaviour" | "wording" | "structure" | "advice";
export type CheckStatus = "pass" | "fail" | "blocked" | "skip";

export interface CheckResult {
  id: string;
  title: string;
  kind: CheckKind;
  status: CheckStatus;
  points: number;
  maxPoints: number;
  /** The grader could not be sure, so a person should look. */
  review?: boolean;
  /** It was for review, and a decision has closed it. */
  reviewed?: boolean;
  /** What was seen. */
  message?: string;
  /** The id of the mistake, where the evidence singles one out. */
  diagnosis?: string;
  /** The likely cause, in a beginner's terms. Comes with `diagnosis`. */
  cause?: string;
  /** What to do next. */
  next?: string;
  /** For `blocked`: the id of the check to fix first. */
  blockedBy?: string;
  /** One line each, with invisible differences already marked. */
  expected?: string;
  printed?: string;
  /** A compiler's warnings or a crash's trace, in the tool's own words. */
  toolOutput?: string;
  /** What `toolOutput` means, for a beginner. */
  explanation?: string;
  game?: GameRecord;
  /** Where the fault is, likeliest first. Left out rather than guessed. */
  lines?: SourceLine[];
  /** The line on which `game` crashed. */
  crashedAt?: SourceLine;
  fix?: Fix;
  /** `replayParts` as a shell command. */
  replay?: string;
  replayParts?: Replay;
  /** A student is told only its title and its verdict. */
  hidden?: boolean;
  /** What a hidden check would otherwise have said. Only the instructor may be shown it. */
  withheld?: Withheld;
  /** The instructor's decision. `stale` means that the submission has changed since it was made. */
  override?: { reason: string; originalPoints: number; stale?: boolean };
}

export interface SourceLine {
  file: string;
  line: number;
}

/** One edit, with which a scratch copy was graded. It changes no mark, and a student sees it only as the last hint. */
export interface Fix {
  kind: EditKind;
  /** More than one where the edit touches two places, as a move does. */
  edits: FixEdit[];
  /** The ids of the checks that the copy passes and the program does not. */
  mends: string[];
  /** The copy's. */
  score: number;
}

/** `from` starts on `line`, and runs to the end of a line. */
export interface FixEdit extends SourceLine {
  from: string;
  to: string;
}

/** What an edit changes. */
export const editKinds = [
  "address",
  "arithmetic",
  "await",
  "braces",
  "brackets",
  "branches",
  "character",
  "comparison",
  "constant",
  "conversion",
  "equals",
  "extra",
  "first-value",
  "format",
  "function",
  "hidden",
  "import",
  "indentation",
  "keyword",
  "logic",
  "missing",
  "number",
  "off-by-one",
  "order",
  "place",
  "punctuation",
  "quotes",
  "return",
  "semicolon",
  "spelling",
  "template",
  "unreachable",
  "value",
  "variable",
  "wording",
] as const;
export type EditKind = (typeof editKinds)[number];

export type Withheld = Pick<
  CheckResult,
  | "message"
  | "diagnosis"
  | "cause"
  | "next"
  | "expected"
  | "printed"
  | "toolOutput"
  | "explanation"
  | "game"
  | "replay"
  | "replayParts"
>;

/** How to see a failure again. It is shown as a command, a key or a button. */
export interface Replay {
  /** How the user starts hilo, as a shell reads it. */
  launcher: string;
  command: "play" | "grade";
  /** Left out for the student's own work folder. */
  path?: string;
  /** The value of `--course`, unless it is the default. */
  course?: string;
  /** For `play`, the course's own options, such as the secret and the inputs. */
  args: string[];
}

export interface GameRecord {
  turns: Turn[];
  ending: EndingKind;
  /** It is no game, so the turns also show its command or call, its files and what it gave back. */
  isRun?: boolean;
}

/** What the program printed, and the line that was typed in answer. `null` is the end of input; the last turn has none. */
export interface Turn {
  output: string;
  input?: string | null;
}

export type EndingKind = "finished" | "crashed" | "waiting" | "stuck" | "endless-output";

export interface SimilarPair {
  left: string;
  right: string;
  /** 0 to 1, after discounting the starters and what most of the class shares. */
  similarity: number;
  /** Matching stretches, as first and last line. */
  matches: { left: { file: string; lines: [number, number] }; right: { file: string; lines: [number, number] } }[];
}
