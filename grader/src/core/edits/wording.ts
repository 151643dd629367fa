import { distance } from "fastest-levenshtein";
import { is, isBody, isStatement, statementsOf } from "../syntax/tree.ts";
import type { Code, Edit, SyntaxNode } from "../syntax/types.ts";
import { edit, insert, odds, put } from "./edit.ts";
import { gapsIn, indentAt } from "./layout.ts";
import { added, isPrinting, readsInput } from "./statements.ts";

export interface Misprint {
  expected: string;
  /** Absent if nothing like it was printed. */
  printed?: string;
}

/** Edits to strings: a `/n`, and whatever turns a line that was printed into the one that was expected. */
export function* wordingEdits(code: Code, misprints: readonly Misprint[]): Iterable<Edit> {
  const strings = code.nodes.filter((node) => is(node, "string"));
  for (const node of strings.filter(({ text }) => /\/n(?![a-z)\]]|$)|\/n["'`]$/.test(text) && !/y\/n/i.test(text))) {
    yield edit(code, "wording", odds.glaring - 1, put(node, node.text.replaceAll("/n", "\\n")));
  }
  for (const misprint of misprints) {
    for (const node of strings) yield* reworded(code, node, misprint);
    yield* printedAtAll(code, plain(misprint.expected).trim());
  }
}

/** A fixed line that is nowhere in the program goes before an input if it is a prompt, or else beside a print or in a branch. */
function* printedAtAll(code: Code, line: string): Iterable<Edit> {
  const [opening] = /\p{L}+(?: \p{L}+)?/u.exec(line) ?? [];
  const isWritten = code.nodes.some((node) => is(node, "string") && node.text.includes(opening ?? ""));
  if (isWritten || /["\\%]/.test(line)) return;
  const isPrompt = /[:?]$/.test(line);
  const statement = code.syntax.printing(code, isPrompt ? `${line} ` : line, !isPrompt);
  if (isPrompt) {
    const reads = code.nodes.filter(
      (node) => isStatement(node) && is(node, "statement", "declaration") && readsInput(node),
    );
    for (const of of reads) yield* added(code, { side: "before", of }, statement, odds.likely);
    return;
  }
  for (const of of code.nodes.filter((node) => isStatement(node) && is(node, "statement") && isPrinting(node))) {
    for (const side of ["before", "after"] as const) yield* added(code, { side, of }, statement, odds.plausible);
  }
  if (/\d/.test(line)) return;
  for (const body of code.nodes.filter((node) => isBody(node) && !is(node.parent, "loop") && !is(node, "if"))) {
    const isEmpty = is(body, "block") && statementsOf(body).length === 0;
    const text = `\n${indentAt(code, body.start)}    ${statement}${code.syntax.words.statementEnd}`;
    if (isEmpty) yield edit(code, "missing", odds.glaring - 1, insert(body.start + 1, text));
    else if (!/["'`]/.test(body.text)) yield* added(code, gapsIn(body)[0], statement, odds.likely);
  }
}

function* reworded(code: Code, node: SyntaxNode, misprint: Misprint): Iterable<Edit> {
  const [expected, printed] = [plain(misprint.expected), plain(misprint.printed ?? "")];
  const isAlike = distance(expected, printed) <= Math.max(expected.length, printed.length) / 2;
  if (!printed) return;
  let head = 0;
  while (head < printed.length && printed[head] === expected[head]) head++;
  let tail = 0;
  while (head + tail < Math.min(printed.length, expected.length) && printed.at(-1 - tail) === expected.at(-1 - tail))
    tail++;
  // The space after a prompt is not shown, and stays.
  if (head === expected.length && printed[head] === " ") head++;
  const wrong = printed.slice(head, printed.length - tail);
  const right = expected.slice(head, expected.length - tail);
  if (/["'`\\{}%]/.test(right)) return;
  // The string holds the wrong part with some of what stands beside it; the rest of the line may be a variable's value.
  for (const [before, after] of [
    [6, 6],
    [6, 0],
    [0, 6],
    [3, 1],
    [1, 3],
  ] as const) {
    const lead = printed.slice(Math.max(0, head - before), head);
    const sought = lead + wrong + printed.slice(printed.length - tail).slice(0, after);
    const at = sought.trim().length < 3 ? -1 : node.text.indexOf(sought);
    if (at < 0) continue;
    const start = node.start + at + lead.length;
    // A wholly different line is more often the right words in the wrong branch.
    const isElsewhere = code.text.includes(expected);
    const likelihood = isElsewhere ? odds.rare : isAlike ? odds.glaring - 1 : odds.plausible;
    return yield edit(code, "wording", likelihood, put({ start, end: start + wrong.length }, right));
  }
}

/** Without the marks that make invisible differences visible. */
export function plain(shown: string): string {
  return shown.replaceAll("·", " ").replaceAll("→", "\t").replaceAll("⏎", "");
}
