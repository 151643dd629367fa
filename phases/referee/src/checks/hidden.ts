import { blocked, type Outcome, pass } from "@hilo/grader";
import { attemptsAllowed, loseIn } from "../facts/losing.ts";
import { bothSetups, type Setup } from "../facts/setups.ts";
import { play, voiceOf } from "../facts/voice.ts";
import { type Game, openingOf } from "../game/game.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import { linesOf, normalise, numbersIn } from "../words/text.ts";
import { drawingOf } from "./drawing.ts";
import { failIn } from "./evidence.ts";

export async function secretIsHidden(referee: Referee): Promise<Outcome> {
  const { usesRandomness, setup } = await drawingOf(referee);
  if (!usesRandomness && !setup) return blocked(referee.rules.blockers.draws);
  if (!setup) return hiddenWithoutPlaying(referee);
  const setups = await bothSetups(referee);
  const leaks = await Promise.all(setups.map((each) => leakIn(referee, each, setups.length === 1)));
  const [leak] = leaks;
  // A number that stands in the text by chance will not do so for two different secrets.
  if (!leak || !leaks.every(Boolean)) return pass();
  const shown = await play(referee, setup.world, leak.game.steps.slice(0, leak.guesses));
  return failIn(shown, setup, seen.secretShown(setup.secret), diagnoses["secret-printed"]);
}

async function leakIn(
  referee: Referee,
  setup: Setup,
  isOnlySecret: boolean,
): Promise<{ game: Game; guesses: number } | undefined> {
  const { game } = await loseIn(referee, setup);
  const beforeTheEnd = game.rounds.slice(0, (await attemptsAllowed(referee, setup)) - 1);
  const isEverydayNumber = setup.secret <= 10 || setup.secret % 10 === 0 || beforeTheEnd.length >= setup.secret;
  const tells = (line: string) =>
    numbersIn(line).includes(setup.secret) &&
    !(isOnlySecret && isEverydayNumber && !/secret|debug|answer|number is|^\W*\d+\W*$/.test(normalise(line)));
  const guesses = [openingOf(game), ...beforeTheEnd.map(({ reply }) => reply)].findIndex((text) =>
    linesOf(text).some(tells),
  );
  return guesses < 0 ? undefined : { game, guesses };
}

/** A loop that never runs goes straight to "Game over", where the secret belongs. */
function untilTheLoss(text: string): string {
  const end = text.search(/^\W*game over/im);
  return end < 0 ? text : text.slice(0, end);
}

/** With no game to play, a printed number that follows the draw can only be the secret. */
async function hiddenWithoutPlaying(referee: Referee): Promise<Outcome> {
  const { sample } = await voiceOf(referee);
  const isSteered = sample.session.events.some(({ kind }) => kind === "draw");
  const other = await play(
    referee,
    { ...sample.world, draw: "41/100", run: isSteered ? sample.world.run : 5 },
    sample.steps,
  );
  const numbersBeforeTheEnd = (game: Game) =>
    numbersIn(untilTheLoss(openingOf(game)) + (game.wantsMore ? game.rounds[0]?.reply : "")).join();
  if (numbersBeforeTheEnd(sample) === numbersBeforeTheEnd(other)) return pass();
  return failIn(sample, undefined, seen.drawShown, diagnoses["secret-printed"]);
}
