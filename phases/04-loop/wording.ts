import {
  breakdownOf,
  compareWording,
  fault,
  noLongGame,
  numbersOf,
  type OwnJudge,
  perform,
  phrasesOf,
  play,
  shownBy,
  transcriptOf,
  turnsOf,
  withoutPrompt,
} from "@hilo/referee";
import { found } from "./findings.ts";

export const answersEveryGuess: OwnJudge = async (observed, context) => {
  const { route } = observed;
  const unseen = noLongGame(observed);
  if (unseen) return unseen;
  const isCountdown = (phrase: ReturnType<typeof phrasesOf>[number]) =>
    numbersOf(route, [phrase]).some(({ label }) => label === "left");
  const isAnswer = (reply = "") => !phrasesOf(withoutPrompt(route, reply)).every(isCountdown);
  const { round, expected } = await perform(observed, transcriptOf(context, "loop", "game"));
  const { steps, guesses, setup } = round.game;
  for (const [at, guess] of steps.entries()) {
    if (isAnswer(guesses[at]?.reply)) continue;
    // A guess that gets no answer by itself either is for the phase before to charge.
    if (guesses[at] && !isAnswer((await play(route, setup, [guess])).guesses[0]?.reply)) continue;
    return breakdownOf(route, shownBy(round)) ?? fault(route, shownBy(round), found.notAnswered(Number(guess), at + 1));
  }
  return compareWording(route, context, {
    expected,
    printed: turnsOf(route, round),
    exhibit: shownBy(round),
    excuses: () => true,
  });
};
