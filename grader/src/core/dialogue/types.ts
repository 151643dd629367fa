import type { ProgramSource, SubmittedFile } from "../program/submission.ts";
import type { SourceFile, Turn } from "../result/types.ts";
import type { Signature, Value } from "./values.ts";

/**
 * What a random generator returns, in a form that suits every formula. A generator of fractions returns `fraction`.
 * A generator of integers returns the one near `fraction` of its range that leaves `residue` when divided by `modulus`.
 */
export interface Draw {
  fraction: number;
  modulus: number;
  residue: number;
}

/** Everything that decides how a run of a program goes, apart from what is typed. */
export interface Plan {
  /** Served in order, and the last repeats. With none, draws are pseudo-random and fixed by `run`. */
  draws: readonly Draw[];
  /**
   * Fixes the clock, the process id and the system's entropy. Each step moves the clock on by 1,001 ms. Over 1,000,000,
   * each input takes four seconds in place of one, which tells a count of seconds from a count of inputs.
   */
  run: number;
  /** Lets a read that would swallow a second line (`scanf("%d\n")`) return, so that the rest can be observed. */
  lenient?: boolean;
  /** Starts the program from nothing, at a new address in memory, rather than from a copy of a waiting one. */
  freshProcess?: boolean;
  /** Gives up sooner on a program that hangs or prints without end, for input that makes most programs do so. */
  expectsRunaway?: boolean;
  /**
   * Calls the first of these functions that exists, in place of running the program. With `afterSetUp`, the program
   * first runs unseen until it wants its first line, so the function finds what `main` has made ready by then.
   * Without a `signature`, the arguments are whole numbers and booleans.
   */
  call?: { names: readonly string[]; args: readonly Value[]; afterSetUp?: boolean; signature?: Signature };
  /** The command line. */
  args?: readonly string[];
  /** Makes the run a batch: this is all of its input, the player is never asked, and the session has one turn. */
  input?: string;
  /** What the run's folder holds at the start, in place of the submission's own data. */
  files?: readonly SubmittedFile[];
  /** The paths of the files to read back afterwards. */
  collects?: readonly string[];
  /** How much a right program prints in a turn, where that may be past the usual limit. */
  outputLength?: number;
}

/** `draws` replaces the plan's draws from that line on. */
export type Move =
  { kind: "line"; line: string; draws?: readonly Draw[] } | { kind: "end-of-input" } | { kind: "stop" };

export interface Player {
  /** Answers each time the program waits. The last turn holds what it has printed since the previous answer. */
  (turns: readonly Turn[]): Move | Promise<Move>;
  /** The moves that it will probably begin with. They only save time: a game with other moves is played again. */
  likelyMoves?: readonly Move[];
}

export type Ending =
  | { kind: "finished"; code: number }
  | { kind: "crashed"; reason: string }
  | { kind: "waiting" }
  | { kind: "stuck" }
  | { kind: "endless-output" };

/** Something that the probe saw the program do, and the index of the turn in which it did. */
export type ProbeEvent = { turn: number } & (
  | { kind: "draw" /** Identifies the generator's seed. */; seed: string; draw: Draw }
  | { kind: "seed" }
  | { kind: "entropy" }
  | { kind: "reads-past-line" }
  | { kind: "input-left-open" }
);

export type CallOutcome =
  /** `gave` answers a call with a signature: the value, and the arguments as the function left them. */
  | { kind: "returned"; value: number | null; gave?: { value: Value; leaves: Value[] } }
  | { kind: "missing" }
  /** It is there, but not with these parameters. */
  | { kind: "other-parameters" }
  /** It is there, but inside a class or another function. */
  | { kind: "out-of-reach" }
  | { kind: "did-not-return" };

export interface Session {
  /** Output is without colours or other terminal codes. */
  turns: Turn[];
  events: ProbeEvent[];
  ending: Ending;
  /** The end of what went to stderr. Only a prompt there is marked, as part of its turn's output. */
  errorOutput: string;
  /** Present when the plan asked for a call. */
  call?: CallOutcome;
  /** Those of the plan's `collects` that exist. One over 1 MB is cut short, just past that. */
  files?: Record<string, Uint8Array>;
}

/** A student's program, built and ready to run. */
export interface Program {
  readonly source: ProgramSource;
  /** The source with comments and the contents of strings blanked out, at the same offsets. */
  readonly code: readonly SourceFile[];
  /** `onOutput` receives the output as it arrives, colours and all. */
  play(plan: Plan, player: Player, onOutput?: (text: string) => void): Promise<Session>;
  /** The compiler's warnings or the type checker's errors. Empty when there are none. */
  warnings(): Promise<string>;
  /** Builds a scratch copy with one file changed. Undefined when the copy does not build. */
  withFile(file: SourceFile): Promise<Program | undefined>;
  /** In a language whose variables start with no value: a scratch copy in which they start at 0. */
  withZeroedVariables?(need: "verdict" | "cause"): Promise<ZeroedCopy | undefined>;
}

export interface ZeroedCopy {
  program: Program;
  /** The compiler's words on the variables that may be read before they are set. */
  suspects(): Promise<string>;
}
