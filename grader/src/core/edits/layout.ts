// Takes statements out and puts them in, so that the text still looks as a person would write it.

import { is, statementsOf } from "../syntax/tree.ts";
import type { Change, Code, SyntaxNode } from "../syntax/types.ts";
import { insert, put } from "./edit.ts";

/** A place for a statement: next to one that is there. */
export interface Gap {
  side: "before" | "after";
  of: SyntaxNode;
}

export const offsetOf = ({ side, of }: Gap): number => (side === "before" ? of.start : of.end);

/** Every place in a block, or either side of a body that has no braces. */
export function gapsIn(body: SyntaxNode): Gap[] {
  const statements = is(body, "block", "case") ? statementsOf(body) : [body];
  const [first] = statements;
  if (!first) return [];
  return [{ side: "before", of: first }, ...statements.map((of): Gap => ({ side: "after", of }))];
}

export const lineStart = ({ text }: Code, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;

export function indentAt(code: Code, offset: number): string {
  return /^[ \t]*/.exec(code.text.slice(lineStart(code, offset), offset))?.[0] ?? "";
}

/** The node's text, as it would stand at another indentation. */
export function reindented(code: Code, node: SyntaxNode, indent: string): string {
  return node.text.replaceAll(`\n${indentAt(code, node.start)}`, `\n${indent}`);
}

/** Undefined where the statement cannot go without leaving a hole. */
export function removal(code: Code, statement: SyntaxNode): Change | undefined {
  const siblings = statementsOf(statement.parent);
  if (siblings.length < (code.syntax.isIndented ? 2 : 1)) return undefined;
  const rest = restOfLine(code, statement);
  if (!startsLine(code, statement) || rest === undefined)
    return code.syntax.isIndented ? undefined : put(statement, "");
  const end = statement.end + rest.length;
  return put(
    { start: lineStart(code, statement.start), end: end + (/^\r?\n/.exec(code.text.slice(end))?.[0].length ?? 0) },
    "",
  );
}

/** `write` is given the indentation of the place. */
export function insertion(code: Code, { side, of }: Gap, write: (indent: string) => string): Change | undefined {
  const indent = indentAt(code, of.start);
  const text = write(indent);
  const rest = restOfLine(code, of);
  if (!is(of.parent, "block", "case"))
    return put(of, side === "before" ? `{ ${text} ${of.text} }` : `{ ${of.text} ${text} }`);
  if (startsLine(code, of) && rest !== undefined) {
    return side === "before"
      ? insert(of.start, `${text}\n${indent}`)
      : insert(of.end + rest.length, `\n${indent}${text}`);
  }
  if (code.syntax.isIndented) return undefined;
  return side === "before" ? insert(of.start, `${text} `) : insert(of.end, ` ${text}`);
}

function startsLine(code: Code, node: SyntaxNode): boolean {
  return lineStart(code, node.start) + indentAt(code, node.start).length === node.start;
}

/** What follows the node on its last line, if that is no more than a comment. */
function restOfLine({ text }: Code, node: SyntaxNode): string | undefined {
  return /^[ \t]*(?:(?:\/\/|#)[^\r\n]*)?(?=\r?\n|$)/.exec(text.slice(node.end, node.end + 500))?.[0];
}

export const withoutStrings = (text: string): string =>
  text.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g, '""');
