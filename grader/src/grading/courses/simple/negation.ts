import type { Failure } from "../../../core/course/types.ts";
import { patternsOf } from "../../../core/transcript/line-pattern.ts";
import { showDifference } from "../../../core/transcript/show-difference.ts";

const negation = /(?:\bnot|n't|\bnon)[ -]+(?:an? +)?$/i;

/** An expected line that is printed only straight after a "not". The diff lets extra text by, but this reverses it. */
export function negatedLine(expected: string, output: string): Pick<Failure, "expected" | "printed"> | undefined {
  const lines = output.split("\n");
  for (const { text, loose } of patternsOf(expected)) {
    const having = lines.filter((line) => line.search(loose) >= 0);
    const isNegated = (line: string) => negation.test(line.slice(0, line.search(loose)).slice(-20));
    const [first] = having;
    if (first !== undefined && having.every(isNegated)) return showDifference(text, first);
  }
  return undefined;
}
