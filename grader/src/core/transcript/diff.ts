import { distance } from "fastest-levenshtein";
import type { Turn } from "../result/types.ts";
import type { Text } from "../text/catalogue.ts";
import { type LinePattern, patternOf, patternsOf } from "./line-pattern.ts";
import { say } from "./messages.ts";
import { showDifference } from "./show-difference.ts";

export interface Difference {
  /** The index of the turn. */
  turn: number;
  kind: "missing" | "different" | "spacing" | "extra";
  message: Text;
  expected?: string;
  printed?: string;
}

export interface DiffOptions {
  /** Also asks for the same spacing, and for nothing extra. */
  strict: boolean;
  /** Under `strict`, whether a printed line that was not expected is another check's business. */
  excuses?(line: string, turn: number): boolean;
}

/** The first place where a session departs from a transcript. A turn is the output between two inputs. */
export function diffTranscript(
  expected: readonly Turn[],
  printed: readonly Turn[],
  options: DiffOptions,
): Difference | undefined {
  for (const [turn, { output, input }] of expected.entries()) {
    const shown = printed[turn]?.output ?? "";
    const excuses = (line: string) => options.excuses?.(line, turn) ?? false;
    const difference =
      firstMissing(patternsOf(output), shown, output.endsWith("\n") ? undefined : input) ??
      (options.strict ? firstInexact(output, shown, printed[turn]?.input !== undefined, excuses) : undefined);
    if (difference) return { turn, ...difference };
  }
  return undefined;
}

type TurnDifference = Omit<Difference, "turn">;

/** `answer` is what the transcript types at a prompt. */
function firstMissing(
  patterns: readonly LinePattern[],
  output: string,
  answer?: string | null,
): TurnDifference | undefined {
  let from = 0;
  for (const { text, loose } of patterns) {
    loose.lastIndex = from;
    const [found] = loose.exec(output) ?? [];
    if (found !== undefined) {
      from = loose.lastIndex;
      const [rest = ""] = output.slice(from).split("\n", 1);
      const slip = !text.includes("/n") && slipIn(rest, text === patterns.at(-1)?.text ? answer : undefined);
      if (slip) return { kind: "different", message: slip.message, ...showDifference(text, found + slip.text) };
      continue;
    }
    if (output.search(loose) >= 0) return { kind: "missing", message: say.outOfOrder, expected: text };
    const nearest = nearestLine(text, output.slice(from), patterns);
    if (nearest === undefined) return { kind: "missing", message: say.missing, expected: text };
    return { kind: "different", message: say.different, ...showDifference(text, nearest) };
  }
  return undefined;
}

/** Extra text is free, but for two things that no student means to print. */
function slipIn(rest: string, answer?: string | null): { message: Text; text: string } | undefined {
  const [text] = /^(?:.*?[\s.!?:])?\/n(?![a-z)\]])/.exec(rest) ?? [];
  if (text) return { message: say.slashN, text };
  return answer && rest.trim() === answer ? { message: say.answerInPrompt, text: rest } : undefined;
}

/** The printed line that was most likely meant as this one. */
function nearestLine(wanted: string, output: string, patterns: readonly LinePattern[]): string | undefined {
  const unlikeness = (line: string) =>
    distance(line.toLowerCase(), wanted.toLowerCase()) / Math.max(line.length, wanted.length);
  const lines = output
    .split("\n")
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && patterns.every(({ loose }) => line.search(loose) < 0));
  const [nearest] = lines.slice(0, 200).toSorted((a, b) => unlikeness(a) - unlikeness(b));
  return nearest !== undefined && (lines.length === 1 || unlikeness(nearest) < 0.6) ? nearest : undefined;
}

function firstInexact(
  expected: string,
  output: string,
  isAnswered: boolean,
  excuses: (line: string) => boolean,
): TurnDifference | undefined {
  const wanted = linesOf(expected);
  const lines = linesOf(output);
  for (const [at, line] of lines.entries()) {
    const pattern = wanted[0] === undefined ? undefined : patternOf(wanted[0]);
    if (pattern && pattern.exact.exec(line)?.[0] === line) {
      wanted.shift();
      const isPrompt = wanted.length === 0 && !expected.endsWith("\n") && isAnswered;
      if (isPrompt && (at < lines.length - 1 || output.endsWith("\n"))) {
        return { kind: "spacing", message: say.spacing, ...showDifference(pattern.text, `${line}\n`) };
      }
    } else if (pattern && pattern.text.trim() !== "" && line.search(pattern.loose) >= 0) {
      return { kind: "spacing", message: say.spacing, ...showDifference(pattern.text, line) };
    } else if (!excuses(line)) {
      if (pattern?.text === "")
        return { kind: "spacing", message: say.blankLineMissing, ...showDifference("\n", line) };
      return { kind: "extra", message: say.extra, printed: showDifference("", line || "\n").printed };
    }
  }
  const [left] = wanted;
  return left === undefined
    ? undefined
    : { kind: "spacing", message: say.spacing, ...showDifference(patternOf(left).text || "\n", "") };
}

function linesOf(output: string): string[] {
  return output === "" ? [] : output.replace(/\n$/, "").split("\n");
}
