import type { Failure } from "../../../core/course/types.ts";
import { patternOf } from "../../../core/transcript/line-pattern.ts";
import { showDifference } from "../../../core/transcript/show-difference.ts";

// The diff ignores spaces, extra text and the length of a ruled line. These rules cover the programs whose answer
// lies in just those: a row of numbers, or a bar of stars.

type Mismatch = Pick<Failure, "expected" | "printed">;

export const numberPattern = /-?\d+(?:\.\d+)?/g;
const symbolRun = /([^\p{L}\p{N}\s])\1*/gu;

/** A line that matched, but with its numbers run together (`35` for `3 5`) or with more of them beside it. */
export function wrongNumbers(expected: string, output: string): Mismatch | undefined {
  const numbersIn = (text: string): string => (text.match(numberPattern) ?? []).join(" ");
  if (expected.includes("{{") || numbersIn(expected) === numbersIn(output)) return undefined;
  let from = 0;
  for (const line of expected.split("\n").filter((line) => /\d/.test(line))) {
    const { loose, text } = patternOf(line);
    loose.lastIndex = from;
    const match = loose.exec(output);
    if (!match) return undefined;
    from = loose.lastIndex;
    const end = output.indexOf("\n", from);
    const printed = output.slice(output.lastIndexOf("\n", match.index) + 1, end < 0 ? undefined : end);
    const beside = printed.replace(match[0], "");
    const hasMore = /\d/.test(beside) && !/\p{L}/u.test(beside);
    if (hasMore || numbersIn(match[0]) !== numbersIn(text)) return showDifference(text, printed);
  }
  return undefined;
}

/** The symbols that the reference draws with: those that it repeats to three or more different lengths. */
export function drawingSymbols(lines: readonly string[]): Set<string> {
  const runs = [...new Set(lines.flatMap(runsIn))].map(symbolOf);
  return new Set(runs.filter((symbol) => runs.filter((other) => other === symbol).length >= 3));
}

export function wrongDrawing(expected: string, output: string, symbols: ReadonlySet<string>): Mismatch | undefined {
  if (symbols.size === 0) return undefined;
  const barsIn = (line = ""): string => String(runsIn(line).filter((run) => symbols.has(symbolOf(run))));
  const [wanted = [], printed = []] = [expected, output].map((text) => text.split("\n").filter(barsIn));
  const at = [...wanted, ""].findIndex((line, index) => barsIn(line) !== barsIn(printed[index]));
  if (at < 0) return undefined;
  const [line, shown] = [wanted[at], printed[at]];
  return line && shown ? showDifference(line, shown) : { expected: line, printed: shown };
}

const runsIn = (line: string): string[] => line.replace(/\s/g, "").match(symbolRun) ?? [];
const symbolOf = (run: string): string => [...run][0] ?? "";
