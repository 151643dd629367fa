import type { CallOutcome } from "../../core/dialogue/types.ts";
import type { FunctionShape } from "../../core/program/runtime.ts";
import type { ProgramSource } from "../../core/program/submission.ts";
import type { SourceFile } from "../../core/result/types.ts";

/** A compiler or interpreter that `hilo site` packs for the browser, from packages that nothing else installs. */
export interface KitRecipe {
  /** Also names its workers' scripts. */
  id: string;
  /** What it is, for a person. */
  version: string;
  /** Exact versions, by name. */
  packages: Readonly<Record<string, string>>;
  /** A module whose exports its worker is handed. */
  entry: string;
  /** Matches the paths, under `node_modules`, of the other files that it needs. */
  files: RegExp;
  /** The worker that opens the kit. A kit for the player has no tools. */
  usedBy: "tools" | "player";
}

/** How one language is built and launched in a browser. */
export interface BrowserToolchain {
  kit: KitRecipe;
  /** Whether a variable can be read before it is set, so that `zeroesVariables` means something. */
  hasUnsetVariables?: boolean;
  /** Throws a `ProgramProblem` if the program does not build, or cannot be checked here. */
  build(site: BuildSite, tools: Caller): Promise<Built>;
}

export interface BuildSite extends ProgramSource {
  /** `files`, with comments and strings blanked out. */
  code: readonly SourceFile[];
  functions: readonly FunctionShape[];
  memoryMb: number;
  /** Variables with no value of their own start at 0, and not at a pattern that gives them away. */
  zeroesVariables?: boolean;
}

/** Calls a function of a worker's. */
export type Caller = <Value>(method: string, ...values: unknown[]) => Promise<Value>;

/** Whatever the language's player needs to open a program. */
export type Launch = object;

export interface Built {
  launch: Launch;
  /** Absent where the player reports them itself. */
  warnings?(): Promise<string>;
  /** Better words for a syntax error than the player's, if there are any. */
  rewordSyntaxError?(output: string): Promise<string>;
  prepareCall(shape: FunctionShape, afterSetUp: boolean): Promise<{ target: string; launch?: Launch } | CallOutcome>;
}
