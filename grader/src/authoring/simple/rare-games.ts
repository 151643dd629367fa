// Looks for games that the first seeds miss, such as those in which a quiz's fixed answers happen to be right.

import type { InputList } from "../../grading/courses/simple/input-lists.ts";
import { shapeOf } from "../../grading/courses/simple/known-lines.ts";
import type { Game } from "../../grading/courses/simple/types.ts";
import { pickRolls, seedsTried } from "./record-list.ts";
import { checkRepeatable, playReference, type Reference } from "./reference.ts";
import { type Message, prints } from "./unprinted.ts";

const furtherSeeds = 400;
const mostJoins = 20;
const mostTries = 1200;
/** A prime above any number of outcomes, so that it visits them all, and neighbours (which may be alike) far apart. */
const stride = 104_729;

/** Games that print some of these messages. */
export async function gamesPrinting(
  reference: Reference,
  list: InputList,
  wanted: readonly Message[],
): Promise<Game[]> {
  const games: Game[] = [];
  let left = wanted;
  for (let seed = seedsTried + 1; seed <= seedsTried + furtherSeeds && left.length > 0; seed++) {
    const game = await playReference(reference, list, pickRolls(reference.sizes, list.name, seed));
    if (!left.some((message) => prints(game, message))) continue;
    await checkRepeatable(reference, list, game);
    games.push(game);
    left = left.filter((message) => !prints(game, message));
  }
  return games;
}

/**
 * A game in which as many draws as possible lead to a line that is rare in their turn, as when every answer of a quiz is
 * right. It tries each outcome of each of the first draws.
 */
export async function gamesAgainstTheOdds(
  reference: Reference,
  list: InputList,
  known: readonly Game[],
): Promise<Game[]> {
  const linesOf = ({ turns }: Game): string[] =>
    turns.flatMap(({ output }, at) => shapesIn(output).map((shape) => `${at} ${shape}`));
  const seen = new Set(known.flatMap(linesOf));
  let rolls = pickRolls(reference.sizes, list.name, 3);
  let best = await playReference(reference, list, rolls);
  const rarity = (game: Game): number => linesOf(game).filter((line) => !seen.has(line)).length;
  let left = mostTries;
  for (let at = 0; at < best.rolls.length; at++) {
    const of = rolls[at]?.of ?? 0;
    for (let tried = 0; tried < of && left > 0; tried++, left--) {
      const outcome = ((tried * stride) % of) + 1;
      const game = await playReference(reference, list, rolls.with(at, { outcome, of }));
      if (rarity(game) <= rarity(best)) continue;
      [best, rolls] = [game, rolls.with(at, { outcome, of })];
      break;
    }
  }
  if (rarity(best) === 0) return [];
  await checkRepeatable(reference, list, best);
  return [best];
}

/**
 * Games in which a rare line comes twice, made of the start of one game that has it and the end of another. Only these
 * tell `score = 1` from `score += 1`.
 */
export async function gamesRepeating(reference: Reference, list: InputList, known: readonly Game[]): Promise<Game[]> {
  const games = [...known];
  for (const shape of new Set(known.flatMap(({ turns }) => turns.flatMap(({ output }) => shapesIn(output))))) {
    const turnsWith = ({ turns }: Game) =>
      turns.flatMap(({ output }, at) => (shapesIn(output).includes(shape) ? at : []));
    if (games.some((game) => turnsWith(game).length > 1)) continue;
    const turnOf = (game: Game) => turnsWith(game)[0] ?? -1;
    const having = known.filter((game) => turnOf(game) >= 0).toSorted((a, b) => turnOf(a) - turnOf(b));
    const [early, late] = [having[0], having.at(-1)];
    if (!early || !late || turnOf(early) === turnOf(late)) continue;
    for (let join = 1; join < Math.min(early.rolls.length, mostJoins); join++) {
      const rolls = pickRolls(reference.sizes, list.name, 3).map(
        (any, at) => (at < join ? early : late).rolls[at] ?? any,
      );
      const game = await playReference(reference, list, rolls);
      if (turnsWith(game).length < 2) continue;
      await checkRepeatable(reference, list, game);
      games.push(game);
      break;
    }
  }
  return games.slice(known.length);
}

const shapesIn = (output: string): string[] => output.split("\n").map(shapeOf).filter(Boolean);
