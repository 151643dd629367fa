import type { CallOutcome } from "../core/dialogue/types.ts";
import type { LanguageId, SourceFile } from "../core/result/types.ts";
import type { Launch } from "../runtime/native/host.ts";
import type { Confinement } from "../runtime/native/spawn.ts";
import type { Tool } from "../runtime/native/tools.ts";

export interface Language {
  id: LanguageId;
  name: string;
  /** The first is the usual one. */
  extensions: readonly [string, ...string[]];
  /** Files that can be part of a program, but not its start. */
  companions: readonly string[];
  /** Matches each comment and each string. */
  literals: RegExp;
  /** Marks the file that starts a program. Without it, that is a file which no other imports. */
  entryPoint?: RegExp;
  /** Captures what a file imports, in its first group that matches. */
  imports: RegExp;
  /** Captures the package's name in the error of a program that imports one which is not there. */
  missingPackage?: RegExp;
  /** For a script, all match if it finds its own folder and writes files. */
  savesBesideItself?: readonly RegExp[];
  /** Throws a `MissingTool` that says how to install it. */
  tool(): Promise<Tool>;
  /** The command that a person would type to build or check the file. */
  buildLine(file: string): string;
  /** Throws a `ProgramProblem` if the program does not build. */
  build(site: BuildSite): Promise<Built>;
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
  /** If there are any, a script runs from the copy of itself among them, in the folder that it may write to. */
  startingFiles: string | undefined;
}

export interface FunctionShape {
  names: readonly string[];
  arity: number;
}

export interface Built {
  launch: Launch;
  /** Absent where the host reports them itself. */
  warnings?(): Promise<string>;
  /** Better words for a syntax error than the host's, if there are any. */
  rewordSyntaxError?(output: string): Promise<string>;
  /** How to have the probe call a function (on another launch, if it needs a build of its own), or why it cannot. */
  prepareCall(shape: FunctionShape, afterSetUp: boolean): Promise<{ target: string; launch?: Launch } | CallOutcome>;
}
