import type { ParsedNode } from "../../core/syntax/parsed.ts";
import { parse } from "../../runtime/native/grammars.ts";

export interface Token {
  kind: string;
  line: number;
}

const takenWhole = /^(?:(?:raw_|template_|concatenated_)?string(?:_literal)?|char(?:acter)?_literal|regex)$/;
// A formatter adds and drops these freely.
const ignored = /^(?:\w*comment|line_continuation|[;{}])$/;

/** What is left of a program without its comments, layout, names and literal values. Nothing, if it cannot be parsed. */
export async function tokensOf(text: string, grammar: string): Promise<Token[]> {
  const tokens: Token[] = [];
  const visit = ({ type, line, children }: ParsedNode): void => {
    const isText = takenWhole.test(type);
    if (!isText && children.length > 0) children.forEach(visit);
    else if (!ignored.test(type))
      tokens.push({ kind: isText ? "text" : type.endsWith("identifier") ? "name" : type, line });
  };
  const root = await parse(text, grammar);
  if (root) visit(root);
  return tokens;
}
