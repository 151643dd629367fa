import type { Draw, Plan, Player, Program, Session } from "../dialogue/types.ts";
import type { FunctionShape } from "../program/runtime.ts";
import type { SubmittedFile } from "../program/submission.ts";
import type { CheckKind, LanguageId, Turn } from "../result/types.ts";
import type { Text } from "../text/catalogue.ts";
import type { Transcript } from "../transcript/types.ts";

export interface Course {
  id: string;
  title: Text;
  /** The name of the student's file, without its extension. */
  file: string;
  /** The required phases must add up to this. */
  points: number;
  phases: readonly Phase[];
  /** Functions that checks call, so that one build can serve them all. */
  functions?: readonly FunctionShape[];
  /** The instructor's own source, built with each program in its language, in place of any copy of the student's. */
  provided?: readonly SubmittedFile[];
  /** Checks give programs files, or read theirs back. */
  worksOnFiles?: boolean;
  play?: PlayOptions;
  /**
   * How to bring the usual program, with the phases `reached` done, to the game of a transcript of `phase`: the plan, and
   * what to type first. It only speeds the search for a fix.
   */
  stage?(
    transcript: Transcript,
    phase: string,
    reached: readonly string[],
  ): { plan: Plan; opening: readonly string[] } | undefined;
  /** Called while a program is being built, for set-up that would otherwise delay the first checks. */
  warmUp?(): void;
  /** For a built-in course: itself under these changes, with every phase still listed. Throws a `SettingError`. */
  configure?(changes: CourseChanges): Course;
}

/** What a configuration changes in a course. */
export interface CourseChanges {
  rules?: {
    range?: readonly [number, number];
    levels?: readonly [number, number, number];
    attempts?: number;
    close?: number;
  };
  wording?: Readonly<Record<string, string>>;
  without?: readonly string[];
}

export interface Phase {
  id: string;
  title: Text;
  /** Adds points, and never changes the exit code. */
  optional?: boolean;
  /** Holds `README.md` (the lesson), `README.ar.md`, `starter/` and `transcripts/`. */
  folder: string;
  /** Where the starters are, if not in `starter/`. Null for a phase that shares its folder and has none of its own. */
  starters?: string | null;
  /** Holds the reference programs. A handout leaves it out, so it may not exist. */
  solutions?: string;
  /** The ids of earlier phases that a configuration may not drop while it keeps this one. */
  needs?: readonly string[];
  /** Set by a configuration: makes a lesson, program or transcript follow it. Undefined leaves that file out. */
  rewrite?(fileName: string, text: string): string | undefined;
  checks: readonly Check[];
}

export interface Check {
  /** Public: it appears in reports and configuration. */
  id: string;
  kind: CheckKind;
  points: number;
  title: Text;
  /** From a nudge to the shape of the code. */
  hints?: readonly Text[];
  /** A student is told only its title and its verdict. */
  hidden?: boolean;
  run(context: CheckContext): Outcome | Promise<Outcome>;
}

export interface CheckContext {
  program: Program;
  /** Everything that was handed in, source or not. */
  files: readonly SubmittedFile[];
  seed: number;
  strict: boolean;
  /** Every transcript of the course, graded or not, by phase id and then by file name without `.txt`. */
  transcripts: Readonly<Record<string, Readonly<Record<string, Transcript>>>>;
}

export type Outcome =
  | { status: "pass" /** Why a person should look. */; review?: Text; evidence?: Evidence }
  | ({ status: "fail" } & Failure)
  | { status: "blocked"; by: string }
  | { status: "skip"; message: Text; review?: boolean };

export interface Failure {
  /** What was seen. */
  message: Text;
  /** Only when the evidence singles out a cause. */
  diagnosis?: Diagnosis;
  expected?: string;
  printed?: string;
  toolOutput?: string;
  evidence?: Evidence;
}

export interface Diagnosis {
  id: string;
  cause: Text;
  next: Text;
}

export interface Evidence {
  session: Session;
  /** The arguments with which `hilo play` repeats this session. */
  replay?: readonly string[];
  /** For a run that is no game: what to show in place of the session's turns, such as with the command before them. */
  shown?: readonly Turn[];
}

/** A course's own options for `hilo play`. */
export interface PlayOptions {
  /** `--name VALUE` on the command line. */
  options: readonly { name: string; value: string; description: string }[];
  /** With no player, the person at the keyboard plays. Throws a `UserError` for a value that cannot be used. */
  prepare(program: Program, values: Readonly<Record<string, string | undefined>>): Promise<PreparedGame>;
}

export interface PreparedGame {
  plan: Plan;
  player?: Player;
  /** Shown before the program starts, and after it ends. */
  opening?: string;
  closing?(session: Session): string;
  /** For a person's game: the draws to serve from this line on, where the answer to `output` changes them. */
  redraw?(output: string, line: string): readonly Draw[] | undefined;
}

/** A starter or a reference solution. */
export interface CourseProgram {
  language: LanguageId;
  path: string;
  /** As it reads under the configuration, which the file at `path` may not. */
  bytes: Uint8Array;
}
