import type { Failure } from "../../../core/course/types.ts";
import type { Turn } from "../../../core/result/types.ts";
import { diffTranscript } from "../../../core/transcript/diff.ts";
import { plainText } from "../../../core/transcript/line-pattern.ts";
import { compareLines, isLoosened, type Match } from "../../../core/transcript/match.ts";
import { wrongDrawing, wrongNumbers } from "./figures.ts";
import { findLines } from "./find-lines.ts";
import { type KnownLines, strayLine } from "./known-lines.ts";
import { say } from "./messages.ts";
import { negatedLine } from "./negation.ts";

/** A failure, and the index of the turn in which it shows. */
export type Fault = Failure & { turn: number };

export interface Standard {
  match: Match;
  known: KnownLines;
  strict: boolean;
}

const mostSought = 2000;

/** The first place where what was printed is not what the game has. */
export function textFault(expected: readonly Turn[], printed: readonly Turn[], standard: Standard): Fault | undefined {
  const { match, strict } = standard;
  const isLenient = match.output === "lenient" && !(strict && isLoosened(match));
  let linesBefore = 0;
  for (const [turn, shown] of printed.entries()) {
    const firstLine = linesBefore + 1;
    linesBefore += shown.output.split("\n").length;
    const wanted = expected[turn]?.output ?? "";
    if (plainText(wanted) === shown.output) continue;
    const fault =
      isLenient && canBeSought(wanted)
        ? lenientFault(wanted, shown, standard)
        : compareLines(wanted, shown.output, match, firstLine);
    if (fault) return { ...fault, turn };
  }
  return undefined;
}

/** Seeking each line everywhere takes too long past this size, so such output is held to `trimmed`. */
function canBeSought(expected: string): boolean {
  const lines = expected.split("\n");
  return lines.length <= mostSought && lines.every((line) => line.length <= mostSought);
}

function lenientFault(expected: string, shown: Turn, { match, known, strict }: Standard): Failure | undefined {
  const { output, unfound, overruled } = findLines(expected, shown.output, match);
  const difference = diffTranscript([{ output: expected }], [{ ...shown, output }], { strict });
  if (difference) return difference;
  const printed = strayLine(expected, output, known);
  if (printed !== undefined) return { message: say.strayLine, printed };
  const negated = negatedLine(expected, output);
  if (negated) return { message: say.negated, ...negated };
  const mismatch = wrongNumbers(expected, output) ?? wrongDrawing(expected, output, known.symbols);
  if (mismatch) return { message: say.wrongFigures, ...mismatch };
  if (unfound) return { message: say.splitWord, ...unfound };
  return overruled && { message: say.overruled, ...overruled };
}
