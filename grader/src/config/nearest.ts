import { distance } from "fastest-levenshtein";

/** A sentence that offers the known name nearest to a wrong one, or lists them all when none is near. */
export function suggest(wrong: string, known: readonly string[]): string {
  const gap = (name: string): number => distance(wrong.toLowerCase(), name.toLowerCase());
  const [nearest] = known.toSorted((a, b) => gap(a) - gap(b));
  const isNear = nearest !== undefined && gap(nearest) <= nearest.length / 2;
  if (isNear || known.length > 12) return `Did you mean "${nearest}"?`;
  return `The choices are ${known.map((name) => `"${name}"`).join(", ")}.`;
}
