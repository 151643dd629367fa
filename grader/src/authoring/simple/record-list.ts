import { createHash } from "node:crypto";
import { type Game, inputsOf } from "../../grading/courses/simple/games.ts";
import type { InputList } from "../../grading/courses/simple/input-lists.ts";
import { knownLines } from "../../grading/courses/simple/known-lines.ts";
import { formatRolls, type Roll } from "../../grading/courses/simple/rolls.ts";
import { checkRepeatable, mostDraws, playReference, type Reference } from "./reference.ts";

export const seedsTried = 60;
const alwaysKept = 4;
const mostKept = 12;
/** A draw with this many outcomes or fewer should show each of them in some game. */
const fewOutcomes = 10;

/** Plays one list under many fixed seeds, and keeps the first few games and each that shows something new. */
export async function recordList(reference: Reference, list: InputList): Promise<{ games: Game[]; notes: string[] }> {
  const games = new Map<string, Game>();
  const seen = new Set<string>();
  for (let seed = 1; seed <= seedsTried && games.size < mostKept; seed++) {
    const game = await playReference(reference, list, pickRolls(reference.sizes, list.name, seed));
    const key = formatRolls(game.rolls);
    const features = featuresOf(game);
    if (games.has(key) || (games.size >= alwaysKept && features.every((feature) => seen.has(feature)))) continue;
    await checkRepeatable(reference, list, game);
    games.set(key, game);
    for (const feature of features) seen.add(feature);
    if (game.rolls.length === 0) break;
  }
  return { games: [...games.values()], notes: notesOn(list, [...games.values()]) };
}

/** The first two seeds begin with the highest and the lowest outcomes, where a range that is off by one shows. */
export function pickRolls(sizes: readonly number[], list: string, seed: number): Roll[] {
  return Array.from({ length: sizes.length === 0 ? 0 : mostDraws }, (_, index) => {
    const of = sizes[index % sizes.length] as number;
    if (index < sizes.length && seed <= 2) return { outcome: seed === 1 ? of : 1, of };
    const chance = createHash("sha256").update(`${list}/${seed}/${index}`).digest().readUInt32BE();
    return { outcome: (chance % of) + 1, of };
  });
}

function featuresOf(game: Game): string[] {
  const outcomes = game.rolls.filter(({ of }) => of <= fewOutcomes).map((roll) => formatRolls([roll]));
  // A rare line in a later turn shows mistakes, such as in a running total, that it cannot show in the first.
  const lines = game.turns.flatMap((turn, index) =>
    [...knownLines([{ ...game, turns: [turn] }]).all].map((shape) => `${Math.min(index, 2)} ${shape}`),
  );
  return [...lines, ...outcomes];
}

function notesOn({ name, lines }: InputList, games: readonly Game[]): string[] {
  const read = Math.max(...games.map((game) => inputsOf(game).length));
  const unread = lines.findIndex((line, index) => index >= read && line !== "");
  const notes = [];
  if (unread >= 0) notes.push(`inputs/${name}.txt:${unread + 1}: The reference ends before it reads this line.`);
  if (games.every(({ waits }) => waits)) {
    notes.push(`inputs/${name}.txt: The reference still waits for input after the last line, so students' must too.`);
  }
  return notes;
}
