// Finds whether a program asks again after a wrong guess.

import { brokeDown, type Game, replyOf } from "../game/game.ts";
import { fact } from "../referee.ts";
import type { Side } from "../words/direction.ts";
import { asksForGuess } from "../words/questions.ts";
import { lastLineOf, shapeOf } from "../words/text.ts";
import { guessesOn } from "./guesses.ts";
import { labelOf, sideOf } from "./replies.ts";
import { usualSetup } from "./setups.ts";
import { play, type Voice, voiceOf } from "./voice.ts";

const sides = ["low", "high"] as const;

/** Whether the program asks for another guess after this round, rather than ending or asking something else. */
export function asksAgain(voice: Voice, game: Game, round: number, usualEndings: readonly string[] = []): boolean {
  const isAnswered = game.rounds.length > round + 1;
  const isLeftOpen = game.session.events.some(({ kind }) => kind === "input-left-open");
  if (!isAnswered && (!game.wantsMore || isLeftOpen)) return false;
  if (isAnswered && (sideOf(voice, game, round + 1) || /low|high|correct/.test(labelOf(game, round + 1)))) return true;
  const last = lastLineOf(replyOf(game, round));
  const prompt = shapeOf(lastLineOf(game.prompt));
  return (
    asksForGuess(last) || (prompt !== "" && shapeOf(last).endsWith(prompt)) || usualEndings.includes(shapeOf(last))
  );
}

interface Looping {
  /** For each side, a game with two wrong guesses on it, and whether the second was asked for. */
  trials: { side: Side; game: Game; goesOn: boolean }[];
  /** The sides on which a game can be kept going. */
  open: Side[];
  /** The shapes of the last lines before a further guess. */
  endings: string[];
}

export const loopingOf = fact(async (referee): Promise<Looping> => {
  const [voice, setup] = [await voiceOf(referee), await usualSetup(referee)];
  // With no secret to be found, any guess is as good as a wrong one.
  const played = setup ?? { world: voice.sample.world, secret: referee.rules.secret };
  const trials: Looping["trials"] = [];
  for (const side of voice.everyGuessWins || voice.sample.rounds.length === 0 ? [] : sides) {
    const guesses = guessesOn(referee, played, side);
    let game = await play(referee, played.world, [guesses[0] ?? 0, guesses[1] ?? guesses[0] ?? 0]);
    // One unlucky guess must not hide the whole side.
    if (brokeDown(game) && game.rounds.length < 2) game = await play(referee, played.world, guesses.slice(1, 3));
    const isSilentLoop =
      game.rounds.length > 1 &&
      game.wantsMore &&
      shapeOf(replyOf(game, 0)) === shapeOf(replyOf(game, 1)) &&
      setup !== undefined;
    trials.push({ side, game, goesOn: game.rounds.length > 0 && (asksAgain(voice, game, 0) || isSilentLoop) });
  }
  const going = trials.filter(({ goesOn }) => goesOn);
  return {
    trials,
    open: going.map(({ side }) => side),
    endings: going.map(({ game }) => shapeOf(lastLineOf(replyOf(game)))),
  };
});
