import type { SimilarPair } from "../../core/result/types.ts";
import type { Place } from "./fingerprints.ts";

/** The stretches that two programs share: fingerprints that follow on in both are joined. */
export function matchesOf(
  prints: readonly number[],
  leftPlaces: ReadonlyMap<number, Place>,
  rightPlaces: ReadonlyMap<number, Place>,
): SimilarPair["matches"] {
  const matches: SimilarPair["matches"] = [];
  for (const print of prints) {
    const [left, right] = [leftPlaces.get(print), rightPlaces.get(print)];
    if (!left || !right) continue;
    const last = matches.at(-1);
    if (last && follows(left, last.left) && follows(right, last.right)) {
      matches[matches.length - 1] = { left: joined(last.left, left), right: joined(last.right, right) };
    } else {
      matches.push({ left, right });
    }
  }
  return matches;
}

function follows(next: Place, { file, lines: [first, last] }: Place): boolean {
  return next.file === file && next.lines[0] >= first && next.lines[0] <= last + 1;
}

function joined({ file, lines: [first, last] }: Place, next: Place): Place {
  return { file, lines: [first, Math.max(last, next.lines[1])] };
}
