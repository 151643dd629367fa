import { distance } from "fastest-levenshtein";
import { is } from "../syntax/tree.ts";
import type { Code, Edit, SyntaxNode } from "../syntax/types.ts";
import { edit, odds, put } from "./edit.ts";

export interface Misprint {
  expected: string;
  printed: string;
}

/** Edits to strings: a `/n`, and whatever turns a line that was printed into the one that was expected. */
export function* wordingEdits(code: Code, misprints: readonly Misprint[]): Iterable<Edit> {
  const strings = code.nodes.filter((node) => is(node, "string"));
  for (const node of strings.filter(({ text }) => /\/n(?![a-z)\]]|$)|\/n["'`]$/.test(text) && !/y\/n/i.test(text))) {
    yield edit(code, "wording", odds.glaring - 1, put(node, node.text.replaceAll("/n", "\\n")));
  }
  for (const misprint of misprints) for (const node of strings) yield* reworded(code, node, misprint);
}

function* reworded(code: Code, node: SyntaxNode, misprint: Misprint): Iterable<Edit> {
  const [expected, printed] = [plain(misprint.expected), plain(misprint.printed)];
  const isAlike = distance(expected, printed) <= Math.max(expected.length, printed.length) / 2;
  if (!printed || /["'`\\{}%]/.test(expected)) return;
  let head = 0;
  while (head < printed.length && printed[head] === expected[head]) head++;
  let tail = 0;
  while (head + tail < Math.min(printed.length, expected.length) && printed.at(-1 - tail) === expected.at(-1 - tail))
    tail++;
  const wrong = printed.slice(head, printed.length - tail);
  const right = expected.slice(head, expected.length - tail);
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
