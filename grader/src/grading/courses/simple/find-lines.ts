import type { Failure } from "../../../core/course/types.ts";
import { escapeRegExp, isRuledLine, type LinePattern, patternsOf } from "../../../core/transcript/line-pattern.ts";
import { figure, finderOf, isLoosened, type Match } from "../../../core/transcript/match.ts";
import { showDifference } from "../../../core/transcript/show-difference.ts";
import { shapeOf } from "./known-lines.ts";

type Mismatch = Pick<Failure, "expected" | "printed">;

export interface Found {
  /** The output, with what differs only in case or within the tolerance put as it was expected. */
  output: string;
  /** The first line that is not there with its words whole. */
  unfound?: Mismatch;
  /** A right line, and a later one that gives another answer under the same label. */
  overruled?: Mismatch;
}

/** Scripts with no spaces between words have no words to split. */
const word = /(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}])+|\S/gu;
const spaced = (text: string): string =>
  `\\s*${(text.match(word) ?? []).map((each) => `${escapeRegExp(each)}\\s*`).join("")}`;

/** Looks for each expected line in turn, as the diff does, but word by word and under the course's `match`. */
export function findLines(expected: string, output: string, match: Match): Found {
  const found: Found = { output: "" };
  const answers = new Map<string, LinePattern>();
  const find = (pattern: LinePattern, text: string, from: number) => finderOf(pattern, match, spaced)(text, from);
  const noteExtra = (lines: readonly string[]): void => {
    for (const line of lines) {
      const answer = labelsOf(line).flatMap((label) => answers.get(label) ?? [])[0];
      if (answer && !find(answer, line, 0)) found.overruled ??= showDifference(answer.text, line);
    }
  };
  let from = 0;
  for (const pattern of patternsOf(expected).filter(({ text }) => !isRuledLine(text))) {
    const span = find(pattern, output, from);
    if (!span) {
      const near = [...output.slice(from).matchAll(new RegExp(pattern.loose))][0]?.[0] ?? "";
      found.unfound = showDifference(pattern.text.trim(), near);
      break;
    }
    const between = output.slice(from, span.start);
    noteExtra(between.split("\n").slice(1, -1));
    found.output += between + (isLoosened(match) ? pattern.text.trim() : output.slice(span.start, span.end));
    from = span.end;
    for (const label of pattern.parts.length === 1 ? labelsOf(pattern.text) : []) answers.set(label, pattern);
  }
  noteExtra(output.slice(from).split("\n").slice(1));
  return { ...found, output: found.output + output.slice(from) };
}

/** What makes two lines answers to one question: the words before a colon or the first number, or all but the numbers. */
function labelsOf(line: string): string[] {
  const named = /^([^\d:=]*\p{L}[^\d:=]*)[:=]\s*\S/u.exec(line)?.[1];
  const first = line.search(figure);
  const lead = line.slice(0, Math.max(first, 0));
  return [
    ...(named ? [`${named}:`] : []),
    ...(/\p{L}/u.test(lead) ? [`${lead}#`] : []),
    ...(first >= 0 ? [line] : []),
  ].map(shapeOf);
}
