import type { EditKind, SourceFile } from "../result/types.ts";
import type { ParsedNode } from "./parsed.ts";

/** What a piece of syntax is for, whatever its grammar calls it. */
export type Role =
  | "block"
  | "case"
  | "if"
  | "else"
  | "elif"
  | "loop"
  | "switch"
  | "function"
  | "class"
  | "import"
  | "comment"
  | "declaration"
  | "declarator"
  | "statement"
  | "return"
  | "break"
  | "continue"
  | "assignment"
  | "update"
  | "call"
  | "arguments"
  | "binary"
  | "unary"
  | "choice"
  | "group"
  | "name"
  | "number"
  | "string"
  | "truth";

export interface SyntaxNode extends Omit<ParsedNode, "children"> {
  role: Role | undefined;
  text: string;
  parent: SyntaxNode | undefined;
  /** Without comments. */
  children: SyntaxNode[];
}

export interface Variable {
  name: string;
  /** Its name, where it comes into being. */
  declared: SyntaxNode;
  scope: SyntaxNode;
  /** Its first value, if the declaration gives one. */
  initial: SyntaxNode | undefined;
  /** A guess from the syntax alone. A `thing` is called, indexed or has members. */
  sort: "number" | "truth" | "text" | "thing";
  /** Every mention after the declaration. */
  uses: SyntaxNode[];
}

/** A file with its syntax tree. */
export interface Code extends SourceFile {
  syntax: Syntax;
  root: SyntaxNode;
  /** In the order of the text. */
  nodes: readonly SyntaxNode[];
  variables: readonly Variable[];
  /** The line of an offset, from 1. */
  lineAt(offset: number): number;
}

export interface Span {
  start: number;
  end: number;
}

export interface Change extends Span {
  text: string;
}

/** One thing that a person would change, which may touch two places: a move takes away here and puts there. */
export interface Edit {
  kind: EditKind;
  file: string;
  /** Where the slip is, if this edit mends one. */
  line: number;
  /** In the order of the text, and never overlapping. */
  changes: readonly Change[];
  /** How likely it is that this is the slip, before anything is run. See `odds`. */
  odds: number;
}

/** One program that holds many edits. See edits/variants.ts. */
export interface Variants {
  text: string;
  /** The indices of the edits that it holds. Any other needs a build of its own. */
  held: number[];
}

/** What a compiler or an interpreter refused a file for. */
export interface Refusal {
  line: number | undefined;
  output: string;
}

/** What hilo must know of a language to edit its programs. */
export interface Syntax {
  /** The grammar's node types. */
  roles: Readonly<Partial<Record<Role, readonly string[]>>>;
  /** Gives a node the shape that edits expect, where the grammar gives it another. */
  reshape?(node: ParsedNode): ParsedNode;
  /** Blocks are made by indentation, and a variable belongs to its whole function. */
  isIndented?: boolean;
  /** Whether a variable comes into being at this name. */
  declares(name: SyntaxNode): boolean;
  words: { true: string; false: string; not: string; abs: string; statementEnd: string };
  /** A statement, but for its ending, that prints this plain text as a line, or else as a prompt. */
  printing(code: Code, text: string, isLine: boolean): string;
  /** Edits for the slips that only this language allows. */
  slips(code: Code): Iterable<Edit>;
  /** Likewise, for a file that does not build. */
  repairs(code: Code, refusal: Refusal): Iterable<Edit>;
  /** Names and keywords that a beginner may misspell. */
  vocabulary: readonly string[];
  variants(code: Code, edits: readonly Edit[]): Variants;
  /** The file as it must be to print a mark before each line. See trace/marks.ts. `paths` are all the traced files. */
  traced(code: Code, paths: readonly string[]): string;
}
