import type { CallOutcome, Session } from "../../core/dialogue/types.ts";
import type { Language } from "../../core/program/language.ts";
import type { ProgramProblem } from "../../core/program/problem.ts";
import type { FunctionShape } from "../../core/program/runtime.ts";
import type { SourceFile } from "../../core/result/types.ts";
import type { Launch } from "./host.ts";
import type { Confinement } from "./spawn.ts";
import type { Tool } from "./tools.ts";

export interface NativeLanguage extends Language {
  /** Loads the folder's `native.ts`. Only that and what it imports may use Node, so a browser's bundle leaves it out. */
  native(): Promise<Toolchain>;
}

/** How one language is built and launched with this machine's own tools. */
export interface Toolchain {
  /** Throws a `MissingTool` that says how to install it. */
  tool(): Promise<Tool>;
  /** Throws a `ProgramProblem` if the program does not build. */
  build(site: BuildSite): Promise<Built>;
  /** What a build's or a game's errors show that this version of the tool is too old for, and the version that has it. */
  tooOldFor(errors: string, code: string): Promise<{ name: string; needed: string } | undefined>;
  /** Why this game shows that the program cannot be marked here, if it does. */
  whyNoMark?(session: Session): ProgramProblem | undefined;
  /** Names an interpreter that no script can crash, so that its segmentation fault is never the student's. */
  uncrashable?: string;
  /** Its programs are compiled and collected by other threads while they run. */
  runsInVm?: boolean;
}

export interface BuildSite extends Confinement {
  /** A scratch folder that holds the program's files. */
  folder: string;
  /** Entry point first. */
  files: readonly [SourceFile, ...SourceFile[]];
  /** The same, with comments and strings blanked out. */
  code: readonly SourceFile[];
  functions: readonly FunctionShape[];
  packages: string | undefined;
  /** Whether a script runs from a copy of itself, in the folder that it may write to. */
  runsFromCopy: boolean;
  /** Variables with no value of their own start at 0, and not at a pattern that gives them away. */
  zeroesVariables?: boolean;
}

export interface Built {
  launch: Launch;
  /** Absent where the host reports them itself. */
  warnings?(): Promise<string>;
  /** Where variables can be read before they are set: the tool's warnings of that. */
  unsetVariables?(): Promise<string>;
  /** Better words for a syntax error than the host's, if there are any. */
  rewordSyntaxError?(output: string): Promise<string>;
  /** How to have the probe call a function (on another launch, if it needs a build of its own), or why it cannot. */
  prepareCall(shape: FunctionShape, afterSetUp: boolean): Promise<{ target: string; launch?: Launch } | CallOutcome>;
}
