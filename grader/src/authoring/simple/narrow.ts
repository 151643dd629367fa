// Where a draw's size depends on the input, `outcomes` is a common multiple. A program that takes a remainder then reads
// a draw otherwise than one that scales it, so each game also keeps its draws at the size that the reference used.
import type { InputList } from "../../grading/courses/simple/input-lists.ts";
import { drawsOf, formatRolls, type Roll, shifts } from "../../grading/courses/simple/rolls.ts";
import type { Game } from "../../grading/courses/simple/types.ts";
import { gameOf, textOf } from "./observe.ts";
import { playWith, type Reference } from "./reference.ts";

type Narrowing = (roll: Roll) => Roll;

/** Later draws are taken to be like the last of these, and are then tried all together. */
const mostExamined = 24;

export async function withNarrowDraws(
  { program }: Reference,
  list: InputList,
  games: readonly Game[],
): Promise<Game[]> {
  async function changesNothing(narrow: (roll: Roll, at: number) => Roll): Promise<boolean> {
    for (const shift of shifts) {
      for (const game of games.toReversed()) {
        const session = await playWith(program, list, drawsOf(game.rolls.map(narrow), shift));
        if (textOf(gameOf(list, game.rolls, session, program.source.language)) !== textOf(game)) return false;
      }
    }
    return true;
  }
  const longest = games.reduce<readonly Roll[]>((most, { rolls }) => (rolls.length > most.length ? rolls : most), []);
  const found: Narrowing[] = [];
  for (const [position, { of }] of longest.slice(0, mostExamined).entries()) {
    let fitting: Narrowing = (roll) => roll;
    for (const narrowing of narrowingsOf(of)) {
      if (!(await changesNothing((roll, at) => (at === position ? narrowing(roll) : roll)))) continue;
      fitting = narrowing;
      break;
    }
    found.push(fitting);
  }
  const narrow = (roll: Roll, at: number): Roll => (found[at] ?? found.at(-1))?.(roll) ?? roll;
  const changes = ({ rolls }: Game): boolean => formatRolls(rolls.map(narrow)) !== formatRolls(rolls);
  if (!games.some(changes) || !(await changesNothing(narrow))) return [...games];
  return games.map((game) => (changes(game) ? { ...game, narrow: game.rolls.map(narrow) } : game));
}

/** To each size that divides this one, the smallest first: by scaling, and by remainder. */
function narrowingsOf(size: number): Narrowing[] {
  const divisors = Array.from({ length: size / 2 - 1 }, (_, at) => at + 2).filter((each) => size % each === 0);
  return divisors.flatMap((of): Narrowing[] => [
    (roll) => ({ outcome: Math.floor(((roll.outcome - 1) * of) / roll.of) + 1, of }),
    (roll) => ({ outcome: ((roll.outcome - 1) % of) + 1, of }),
  ]);
}
