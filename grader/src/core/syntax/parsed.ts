// Apart from the parser, whose library an installed package has no types for.

/** A node of a syntax tree, as plain data. Offsets count the text's UTF-16 units. */
export interface ParsedNode {
  type: string;
  /** What the parent calls it, such as `condition`. */
  field: string | undefined;
  /** False for punctuation and keywords. */
  isNamed: boolean;
  /** The parser supposed it, to get past an error. */
  isMissing: boolean;
  start: number;
  end: number;
  /** Where it starts, from 1. */
  line: number;
  children: ParsedNode[];
}

/** Undefined for a text that is too hard or too deeply nested to parse. */
export type Parse = (text: string, grammar: string) => Promise<ParsedNode | undefined>;
