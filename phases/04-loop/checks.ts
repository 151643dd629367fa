import type { CheckContext, Outcome } from "@hilo/grader";
import {
  answerOf,
  bothSetups,
  breakdownOf,
  compareWording,
  drawFor,
  failIn,
  firstProblem,
  type Game,
  ordinaryWin,
  performLongGame,
  play,
  type Referee,
  type Setup,
  transcriptOf,
  turnsOf,
  verdictOf,
  voiceOf,
  whyNoLongGame,
  withoutCountdowns,
} from "@hilo/referee";
import { causes, found } from "./findings.ts";

export async function keepsItsSecret(referee: Referee): Promise<Outcome> {
  return (
    (await whyNoLongGame(referee)) ??
    firstProblem(await bothSetups(referee), async (setup) => {
      const { game: steady } = await ordinaryWin(referee, setup, 4);
      // The first guess keeps the draw, since a secret may be drawn after it. Any later draw gives another number.
      const redraws = [setup.world.draw, drawFor(setup.secret > 50 ? 2 : 99, {})];
      const redrawn = await play(referee, { ...setup.world, redraws }, steady.steps);
      return firstProblem([redrawn, steady], (game) => changeOfSecret(referee, setup, game));
    })
  );
}

/** Finds a guess that is judged one way as the first of a game, and another way later on. */
async function changeOfSecret(referee: Referee, setup: Setup, game: Game): Promise<Outcome | undefined> {
  const voice = await voiceOf(referee);
  for (const [round, { guess }] of game.rounds.entries()) {
    const alone = await play(referee, setup.world, [guess]);
    const [first, later] = [verdictOf(voice, alone, 0), verdictOf(voice, game, round)];
    const missesNow = guess === setup.secret && game.wantsMore && !alone.wantsMore && later !== "correct";
    const isChanged = first && later ? first !== later : missesNow && game.world.redraws !== undefined;
    if (!isChanged) continue;
    const drawsAgain = game.session.events.some(
      ({ kind, turn }) => kind === "draw" && turn >= (game.rounds[1]?.turn ?? 0),
    );
    return failIn(
      game,
      setup,
      found.secretChanged(setup.secret, Number(guess)),
      drawsAgain ? causes["new-secret-each-guess"] : undefined,
    );
  }
  return undefined;
}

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
