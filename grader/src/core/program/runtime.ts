import type { Program } from "../dialogue/types.ts";
import type { Signature } from "../dialogue/values.ts";
import type { LanguageId, Result } from "../result/types.ts";
import type { Parse } from "../syntax/parsed.ts";
import type { Limits } from "./limits.ts";
import type { ProgramSource } from "./submission.ts";

/** Where programs are built and run. Whatever marks, teaches or reports knows it only through this. */
export interface Runtime {
  /** What confines the programs, as a result records it. */
  sandbox: Result["sandbox"];
  /** The compiler or interpreter. Any change to it changes this value. Throws a `MissingTool` if there is none. */
  tool(language: LanguageId): Promise<{ version: string }>;
  /** Throws a `ProgramProblem` if the program does not build. `functions` are those that checks will call. */
  build(source: ProgramSource, functions: readonly FunctionShape[], options: BuildOptions): Promise<OpenProgram>;
  parse: Parse;
}

export interface OpenProgram extends Program {
  /** Waits for its games, and gives back all that it holds. */
  close(): Promise<void>;
}

export interface FunctionShape {
  names: readonly string[];
  arity: number;
  signature?: Signature;
}

export interface BuildOptions {
  limits: Limits;
  /** A folder whose `node_modules` and Python packages students' programs may import. */
  packages?: string;
  /** How many of one program's games that need a process of their own may be played at once. 1 by default. */
  hosts?: number;
  /** A check will probably ask for the warnings, so a type check may start with the build. */
  expectsWarnings?: boolean;
  /** Only a verdict is wanted of a changed copy, so no further build looks for a failure's cause. */
  isCopy?: boolean;
  /** Starts a process for every game. Slower, and gives the same results. */
  freshProcesses?: boolean;
}

export interface RunOptions extends BuildOptions {
  runtime: Runtime;
}
