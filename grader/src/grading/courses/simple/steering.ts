import type { Session } from "../../../core/dialogue/types.ts";
import type { SourceFile } from "../../../core/result/types.ts";
import { otherMeanings, otherOrders } from "./draw-orders.ts";
import type { Fault } from "./judge-text.ts";
import { diagnoses } from "./messages.ts";
import { drawEvents, seenIn } from "./play.ts";
import { formatRolls, type Roll, shifts } from "./rolls.ts";
import type { CheckedGame } from "./types.ts";
import { type Widening, wideningsFor } from "./wider-draws.ts";

export interface Attempt {
  game: CheckedGame;
  rolls: readonly Roll[];
  session: Session;
  fault: Fault | undefined;
}

export type Miss = Attempt & { fault: Fault };
export type Attempter = (game: CheckedGame, rolls: readonly Roll[], shift: number) => Promise<Attempt>;

/** The draws to serve for a game, given the turns in which the program was seen to draw. */
type Way = (game: CheckedGame, drawTurns: readonly number[]) => readonly Roll[];

/**
 * The first game that goes wrong, under the way of drawing that takes the program furthest. One way has to fit every
 * game: a free choice in each would pass `a - b` where `abs(a - b)` is asked for.
 */
export async function firstMissHoweverDrawn(
  games: readonly CheckedGame[],
  attempter: Attempter,
  code: readonly SourceFile[],
  isInterchangeable: boolean,
): Promise<Miss | undefined> {
  const attempt = remembering(attempter);
  async function firstMiss(way: Way, shift = 0): Promise<Miss | undefined> {
    for (const game of games) {
      const plain = await attempt(game, game.rolls, 0);
      const drawTurns = drawEvents(plain.session).map(({ turn }) => turn);
      const tried = game.rolls.length > 0 ? await attempt(game, way(game, drawTurns), shift) : plain;
      if (tried.fault) return { ...tried, fault: tried.fault };
    }
    return undefined;
  }

  let miss = await firstMiss(({ rolls }) => rolls);
  if (!miss || miss.game.rolls.length === 0 || drawEvents(miss.session).length === 0) return miss;
  const recorded = [({ rolls }: CheckedGame) => rolls, ({ rolls, narrow = rolls }: CheckedGame) => narrow];
  const ways = (changes: typeof otherOrders): Way[] =>
    recorded.flatMap((rollsOf) =>
      changes.map(
        (change): Way =>
          (game, turns) =>
            change(rollsOf(game), turns),
      ),
    );
  for (const way of ways([(rolls) => rolls, ...otherOrders])) {
    const other = await firstMiss(way);
    if (!other) return undefined;
    if ((games.indexOf(other.game) - games.indexOf(miss.game) || other.fault.turn - miss.fault.turn) > 0) miss = other;
  }
  for (const way of ways(otherMeanings)) {
    if (await firstMiss(way)) continue;
    return isInterchangeable
      ? undefined
      : { ...miss, fault: { ...miss.fault, diagnosis: diagnoses["outcomes-swapped"] } };
  }

  if (!(await tellsMoreOutcomesApart(games, attempt))) return miss;
  const meanings = [(rolls: readonly Roll[]) => rolls, ...(isInterchangeable ? otherMeanings : [])];
  /** Under a wrong size the outcomes are arbitrary, so many trials are needed to rule out luck. */
  async function fits(widen: Widening, meaning: (typeof meanings)[number]): Promise<boolean> {
    for (const [at, shift] of [...shifts, ...shifts].entries()) {
      const where = (index: number): number => (0.999 + 0.382 * at + 0.27 * index) % 1;
      const way: Way = ({ rolls }) => meaning(rolls, []).flatMap((roll, index) => widen(roll, where(index)));
      if (await firstMiss(way, shift)) return false;
    }
    return true;
  }
  for (const widen of wideningsFor(code, Math.max(...miss.game.rolls.map(({ of }) => of)))) {
    for (const meaning of meanings) if (await fits(widen, meaning)) return undefined;
  }
  return miss;
}

async function tellsMoreOutcomesApart(games: readonly CheckedGame[], attempt: Attempter): Promise<boolean> {
  for (const game of games.slice(0, 3)) {
    const { session } = await attempt(game, game.rolls, 0);
    if (session.ending.kind === "stuck") return false;
    for (const shift of shifts)
      if (seenIn((await attempt(game, game.rolls, shift)).session) !== seenIn(session)) return true;
  }
  return false;
}

/** Many ways come to the same draws in a given game. */
function remembering(attempt: Attempter): Attempter {
  const made = new Map<string, Promise<Attempt>>();
  return (game, rolls, shift) => {
    const key = `${game.name} ${shift} ${formatRolls(rolls)}`;
    const known = made.get(key) ?? attempt(game, rolls, shift);
    made.set(key, known);
    return known;
  };
}
