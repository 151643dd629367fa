import { distance } from "fastest-levenshtein";

/** A sentence that offers the known name nearest to a wrong one, or lists them all when none is near. */
export function suggest(wrong: string, known: readonly string[]): string {
  const gap = (name: string): number =>
    distance(wrong.toLowerCase(), name.toLowerCase()) / Math.max(wrong.length, name.length);
  // Swapped letters count as two slips, so a tie goes to the name of the more similar length.
  const growth = (name: string): number => Math.abs(name.length - wrong.length);
  const [nearest] = known.toSorted((a, b) => gap(a) - gap(b) || growth(a) - growth(b));
  const isNear = nearest !== undefined && gap(nearest) <= 0.5;
  if (isNear || known.length > 12) return `Did you mean "${nearest}"?`;
  return `The choices are ${known.map((name) => `"${name}"`).join(", ")}.`;
}
