import type { CheckContext, Outcome } from "@hilo/grader";
import {
  answerOf,
  breakdownOf,
  compareWording,
  failIn,
  type Game,
  performLongGame,
  play,
  type Referee,
  transcriptOf,
  turnsOf,
  withoutCountdowns,
} from "@hilo/referee";
import { found } from "./findings.ts";

export async function answersEveryGuess(referee: Referee, context: CheckContext): Promise<Outcome> {
  const performance = await performLongGame(referee, transcriptOf(context, "loop", "game"));
  if ("status" in performance) return performance;
  const { game, setup, expected } = performance;
  for (const [round, guess] of game.steps.entries()) {
    if (isAnswered(game, round)) continue;
    // A guess that gets no answer by itself either is phase 3's to charge.
    if (game.rounds[round] && !isAnswered(await play(referee, setup.world, [guess]), 0)) continue;
    return breakdownOf(game, setup) ?? failIn(game, setup, found.notAnswered(Number(guess), round + 1));
  }
  return compareWording(context, { expected, printed: turnsOf(game), game, setup, excuses: () => true });
}

const isAnswered = (game: Game, round: number): boolean => withoutCountdowns(answerOf(game, round)).trim() !== "";
