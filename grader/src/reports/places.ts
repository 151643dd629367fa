import type { CheckResult, Problem, SourceLine } from "../core/result/types.ts";
import type { Text } from "../core/text/catalogue.ts";
import { phrases } from "../core/text/phrases.ts";
import { printableLine } from "../core/text/printable.ts";

const say = phrases("places", {
  look: (line: number, file: string) => `Look at line ${line} of ${file}:`,
  oneChange: (line: number, file: string) => `Look at line ${line} of ${file}. One change there mends this:`,
  oneChangeToBuild: (line: number, file: string) =>
    `Look at line ${line} of ${file}. With one change, the program builds:`,
  crashed: (line: number, file: string) => `The program crashed on line ${line} of ${file}:`,
});

/** A line to show to the student, with what to say of it. Never the edit. */
export interface Place extends SourceLine {
  heading: Text;
}

const placed = (at: SourceLine, heading: keyof typeof say): Place => ({
  ...at,
  heading: say[heading](at.line, printableLine(at.file)),
});

/** The line at fault, and the line of a crash if that is another. */
export function placesOf({ lines: [first] = [], crashedAt, fix }: CheckResult): Place[] {
  if (!first) return [];
  const isCrash = crashedAt?.file === first.file && crashedAt.line === first.line;
  if (isCrash) return [placed(first, "crashed")];
  return [placed(first, fix ? "oneChange" : "look"), ...(crashedAt ? [placed(crashedAt, "crashed")] : [])];
}

export function placesOfProblem({ file, line, fix }: Problem): Place[] {
  return file && line ? [placed({ file, line }, fix ? "oneChangeToBuild" : "look")] : [];
}

/** A compiler's warning that explains a failure comes before all else. */
export const isLedByWarning = ({ diagnosis }: CheckResult): boolean => diagnosis === "compiler-warning";
