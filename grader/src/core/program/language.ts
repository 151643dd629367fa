import type { ErrorGuide } from "../explain/explain.ts";
import type { LanguageId, SourceFile } from "../result/types.ts";
import type { Syntax } from "../syntax/types.ts";

/** All that is true of a programming language wherever its programs run. */
export interface Language {
  id: LanguageId;
  name: string;
  /** The first is the usual one. */
  extensions: readonly [string, ...string[]];
  /** Files that can be part of a program, but not its start. */
  companions: readonly string[];
  /** For a file whose name does not tell its language. Where several match, the highest rank wins. */
  looksLike: { code: RegExp; rank: number };
  /** Matches each comment and each string. */
  literals: RegExp;
  /** Marks the file that starts a program. Without it, that is a file which no other imports. */
  entryPoint?: RegExp;
  /** Captures what a file imports, in its first group that matches. */
  imports: RegExp;
  /** The files that one such capture stands for, among those of this language and its companions. */
  resolveImport<File extends CodeFile>(name: string, importer: File, related: readonly File[]): File[];
  /** The files that belong to a program though nothing imports them, given those that it is known to need. */
  alsoNeeded?<File extends CodeFile>(needed: readonly File[], others: readonly File[]): File[];
  /** Captures the package's name in the error of a program that imports one which is not there. */
  missingPackage?: RegExp;
  /** For a script, all match if it finds its own folder and writes files. */
  savesBesideItself?: readonly RegExp[];
  errors: ErrorGuide;
  /** Its tree-sitter grammar, as the path of a `.wasm` file in a package. */
  grammar: string;
  /** Loads the folder's `syntax.ts`. Without it, a failure has only the lines that the language's tools name. */
  syntax?(): Promise<Syntax>;
  /** The language whose part of a lesson serves where it has none of its own. */
  closest?: LanguageId;
  samples: Samples;
  /** The command that a person would type to build or check the file. */
  buildLine(file: string): string;
}

export interface CodeFile extends SourceFile {
  /** Absent for a header or a data file. */
  language: Language | undefined;
  /** `text` without comments and strings. */
  code: string;
}

export interface Samples {
  /** Runs and does nothing. */
  empty: string;
  /** Reads a number and prints its double. */
  doubler: string;
  /** An empty program with this comment where the work goes. */
  starter(comment: string): string;
  /** Solves the assignment that `hilo author new` writes. */
  solution: string;
}

/** Blanks out comments and the insides of strings, and leaves everything else where it was. */
export function codeOf(text: string, { literals }: Language): string {
  return text.replace(literals, (literal) => {
    const blank = literal.replace(/[^\n]/g, " ");
    const quote = /^["'`]/.exec(literal)?.[0];
    return quote && literal.length > 1 && literal.endsWith(quote) ? `${quote}${blank.slice(1, -1)}${quote}` : blank;
  });
}
