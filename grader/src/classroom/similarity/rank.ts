export interface Candidate {
  /** Positions in the list of programs. */
  left: number;
  right: number;
  similarity: number;
}

const leastSimilarity = 0.5;
/** With fewer, two short programs match by chance. */
const leastShared = 12;
const partnersKept = 5;

/** Drops the fingerprints that more than half of the programs have, or more than 100. Up to three may always share one. */
export function withoutCommon(programs: readonly (readonly number[])[]): number[][] {
  const mostHolders = Math.min(Math.max(programs.length / 2, 3), 100);
  const holders = holdersOf(programs);
  return programs.map((prints) => prints.filter((print) => (holders.get(print)?.length ?? 0) <= mostHolders));
}

/** Each program's closest partners among those after it. Only programs that share a fingerprint ever meet. */
export function closePairs(programs: readonly (readonly number[])[]): Candidate[] {
  const holders = holdersOf(programs);
  return programs.flatMap((prints, left) => {
    const shared = new Map<number, number>();
    for (const print of prints) {
      for (const right of holders.get(print) ?? []) if (right > left) shared.set(right, (shared.get(right) ?? 0) + 1);
    }
    return [...shared]
      .filter(([, count]) => count >= leastShared)
      .map(([right, count]) => ({
        left,
        right,
        similarity: (2 * count) / (prints.length + (programs[right]?.length ?? 0)),
      }))
      .filter(({ similarity }) => similarity >= leastSimilarity)
      .sort((a, b) => b.similarity - a.similarity || a.right - b.right)
      .slice(0, partnersKept);
  });
}

function holdersOf(programs: readonly (readonly number[])[]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  for (const [program, prints] of programs.entries()) {
    for (const print of prints) {
      const known = holders.get(print);
      if (known) known.push(program);
      else holders.set(print, [program]);
    }
  }
  return holders;
}
