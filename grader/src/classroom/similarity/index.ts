import type { SimilarPair, SourceFile, SubmissionResult } from "../../core/result/types.ts";
import { knownLanguages } from "../../core/result/types.ts";
import { languageOf, languages } from "../../languages/index.ts";
import { fingerprintsOf } from "./fingerprints.ts";
import { matchesOf } from "./matches.ts";
import { closePairs, withoutCommon } from "./rank.ts";

const pairsListed = 200;

interface Program {
  id: string;
  sources: readonly SourceFile[];
  /** Its fingerprints, but for the starters' and the common ones. */
  prints: number[];
}

interface Pair {
  left: Program;
  right: Program;
  similarity: number;
  grammar: string;
}

/** The pairs that look most alike, the closest first. The order of `submissions` makes no difference. */
export async function findSimilarPairs(
  submissions: readonly SubmissionResult[],
  starters: readonly SourceFile[],
): Promise<SimilarPair[]> {
  const inOrder = submissions.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  let pairs: Pair[] = [];
  // Languages with one grammar are compared with each other, since renaming game.c to game.cpp is no work.
  for (const grammar of new Set(knownLanguages.map((id) => languages[id].grammar))) {
    const group = inOrder.filter(({ language }) => language && languages[language].grammar === grammar);
    if (group.length > 1) pairs = pairs.concat(await pairsIn(group, grammar, starters));
  }
  const listed: SimilarPair[] = [];
  for (const pair of pairs.sort((a, b) => b.similarity - a.similarity).slice(0, pairsListed)) {
    listed.push(await withMatches(pair));
  }
  return listed;
}

async function pairsIn(group: SubmissionResult[], grammar: string, starters: readonly SourceFile[]): Promise<Pair[]> {
  const given = new Set<number>();
  for (const starter of starters.filter(({ path }) => languageOf(path)?.grammar === grammar)) {
    for (const print of (await fingerprintsOf([starter], grammar, 1)).keys()) given.add(print);
  }
  const written: number[][] = [];
  for (const { sources = [] } of group) {
    written.push([...(await fingerprintsOf(sources, grammar)).keys()].filter((print) => !given.has(print)));
  }
  const own = withoutCommon(written);
  const program = (at: number): Program => ({ sources: [], ...(group[at] as SubmissionResult), prints: own[at] ?? [] });
  return closePairs(own).map((pair) => ({ ...pair, left: program(pair.left), right: program(pair.right), grammar }));
}

/** Reads the two programs again, which costs less than keeping every place of a whole class. */
async function withMatches({ left, right, similarity, grammar }: Pair): Promise<SimilarPair> {
  const leftPlaces = await fingerprintsOf(left.sources, grammar);
  const rightPlaces = await fingerprintsOf(right.sources, grammar);
  return {
    left: left.id,
    right: right.id,
    similarity: Math.round(similarity * 1000) / 1000,
    matches: matchesOf(left.prints, leftPlaces, rightPlaces),
  };
}
