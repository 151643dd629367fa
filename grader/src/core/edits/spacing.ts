import { enclosing, is, isStatement } from "../syntax/tree.ts";
import type { Code, Edit, SyntaxNode } from "../syntax/types.ts";
import { edit, insert, odds, put } from "./edit.ts";
import { removal } from "./layout.ts";
import { added, isPrinting } from "./statements.ts";
import { type Misprint, plain } from "./wording.ts";

/** Edits for output that is right but for a line's ending or a space: one more of them, or one fewer. */
export function* spacingEdits(code: Code, misprints: readonly Misprint[]): Iterable<Edit> {
  const [first] = misprints;
  if (!first) return;
  const count = (sign: RegExp, text = ""): number => text.match(sign)?.length ?? 0;
  const lacks = (sign: RegExp): number => count(sign, first.expected) - count(sign, first.printed);
  const squeezed = (text = ""): string => text.replace(/[\s·→⏎]/g, "");
  const [wanted, shown] = [squeezed(first.expected), squeezed(first.printed)];
  const isSpacing = wanted === shown;
  // Two lines that are run together, or one that is cut in two.
  const endings = isSpacing ? lacks(/⏎/g) : Number(shown.startsWith(wanted)) - Number(wanted.startsWith(shown));
  const spaces = isSpacing ? lacks(/[ ·]/g) : 0;
  const likelihood = isSpacing ? odds.glaring - 2 : odds.likely;

  for (const node of code.nodes.filter(isPrinted)) {
    const end = node.end - 1;
    if (endings > 0 && !node.text.endsWith("\\n", node.text.length - 1))
      yield edit(code, "wording", likelihood, insert(end, "\\n"));
    if (spaces > 0) {
      yield edit(code, "wording", odds.common, insert(end, " "));
      const apart = node.text.replace(/\\t|(?<=%[\d.]*l*[a-z]|\})(?=%|\$?\{)/g, " ");
      yield edit(code, "wording", likelihood, put(node, apart));
    }
    for (const { 0: gap, index } of node.text.matchAll(/\\n| /g)) {
      const span = { start: node.start + index, end: node.start + index + gap.length };
      if (gap === " " ? spaces < 0 : endings < 0) yield edit(code, "wording", likelihood, put(span, ""));
      if (gap === " " && endings > 0) yield edit(code, "wording", odds.likely, put(span, "\\n"));
      if (gap !== " " && endings < 0) yield edit(code, "wording", odds.likely, put(span, " "));
    }
  }
  if (endings <= 0) return;
  for (const of of code.nodes.filter((node) => is(node, "loop", "if", "switch") && isStatement(node))) {
    yield* added(code, { side: "after", of }, code.syntax.printing(code, "", true), odds.common);
  }
}

/** Takes out a statement that prints one of these lines, which nothing asked for. */
export function* surplusEdits(code: Code, surplus: readonly string[]): Iterable<Edit> {
  for (const node of code.nodes.filter(isPrinted)) {
    const words = node.text.replace(/^\w*["'`]|["'`]$|\\n/g, "").trim();
    const isSurplus = words.length > 3 && surplus.some((line) => plain(line).includes(words));
    const change = isSurplus && removal(code, enclosing(node, "statement") as SyntaxNode);
    if (change) yield edit(code, "extra", odds.glaring - 2, change);
  }
}

function isPrinted(node: SyntaxNode): boolean {
  const statement = is(node, "string") && /^\w*["'`]/.test(node.text) ? enclosing(node, "statement") : undefined;
  return statement !== undefined && isPrinting(statement);
}
