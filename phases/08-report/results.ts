// Tells which result a game's report gives, in any language, from what the student's own function prints for each.
import { linesOf, linesOnlyIn, type Referee, shapeOf } from "@hilo/referee";
import { callOf, reportValuesOf } from "./calls.ts";

/** Undefined if `printGameReport` cannot be called, or the ending has the lines of neither result, or of both. */
export async function reportedResult(referee: Referee, ending: string): Promise<"won" | "lost" | undefined> {
  const outputFor = async (won: boolean) =>
    (await callOf(referee, { name: "printGameReport", args: [...reportValuesOf(referee), won] })).output;
  const [won, lost] = [await outputFor(true), await outputFor(false)];
  const shapes = new Set(linesOf(ending).map(shapeOf));
  const hasAll = (lines: readonly string[]) => lines.length > 0 && lines.every((line) => shapes.has(shapeOf(line)));
  const [isWon, isLost] = [hasAll(linesOnlyIn(won, lost)), hasAll(linesOnlyIn(lost, won))];
  if (isWon === isLost) return undefined;
  return isWon ? "won" : "lost";
}
