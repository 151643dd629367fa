// Finds a program's limit by losing a game.

import { brokeDown, type Game, replyOf } from "../game/game.ts";
import { fact, type Referee } from "../referee.ts";
import { claimsLoss } from "../words/claims.ts";
import { playAround, wrongGuesses } from "./guesses.ts";
import { asksAgain, loopingOf } from "./looping.ts";
import type { Setup } from "./setups.ts";
import { voiceOf } from "./voice.ts";

export const LIMIT = 7;
export const MOST_WRONG_GUESSES = 30;

export interface LostGame {
  game: Game;
  /** The number of wrong guesses that ended it. Undefined if it took all that were offered, or broke down. */
  limit: number | undefined;
  /** What it printed from the last wrong guess on. */
  ending: string;
}

export const loseIn = fact(async (referee, setup: Setup): Promise<LostGame> => {
  const [voice, { endings }] = [await voiceOf(referee), await loopingOf(referee)];
  const game = await playAround(referee, setup, await wrongGuesses(referee, setup, MOST_WRONG_GUESSES));
  const drewIn = (turn: number) => game.session.events.some((event) => event.kind === "draw" && event.turn === turn);
  const startsNewGame = ({ reply, turn }: Game["rounds"][number]) =>
    drewIn(turn) && claimsLoss(reply) && !claimsLoss(replyOf(game));
  const last = game.rounds.findIndex((round, at) => startsNewGame(round) || !asksAgain(voice, game, at, endings));
  const ending = last < 0 ? "" : endingFrom(game, last);
  const crashesAtTheLimit = last === LIMIT - 1 && game.session.ending.kind === "crashed";
  const isBroken = brokeDown(game) && last === game.rounds.length - 1 && !claimsLoss(ending) && !crashesAtTheLimit;
  const hasLimit = last >= 0 && !isBroken && !voice.everyGuessWins;
  return { game, limit: hasLimit ? last + 1 : undefined, ending };
});

/** The reply in this round, and in the next if that is the last: its guess then only got past a pause. */
function endingFrom({ rounds }: Game, round: number): string {
  const replies = rounds.slice(round).map(({ reply }) => reply);
  return replies.slice(0, replies.length > 2 ? 1 : 2).join("\n");
}

/** How many attempts a win can take: the program's own limit, or 1 if it does not loop. */
export async function attemptsAllowed(referee: Referee, setup: Setup): Promise<number> {
  if ((await loopingOf(referee)).open.length === 0) return 1;
  const { limit, game } = await loseIn(referee, setup);
  return limit ?? (brokeDown(game) ? Math.max(game.rounds.length - 1, 1) : MOST_WRONG_GUESSES);
}
