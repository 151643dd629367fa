// Finds where a program's guessing starts, and how it tells a low guess from a high one.

import { type Game, type Manner, playGame, replyOf } from "../game/game.ts";
import type { Opening } from "../game/player.ts";
import { drawFor, type Step, type World } from "../game/world.ts";
import { fact, type Referee } from "../referee.ts";
import { shapeOf } from "../words/text.ts";
import { type Contrast, labelOf, sideByWording } from "./replies.ts";

export interface Voice {
  opening: Opening;
  /** A game with one guess, which every program has. */
  sample: Game;
  contrast?: Contrast;
  everyGuessWins: boolean;
}

const MOST_UNKNOWN_QUESTIONS = 3;

const remembered = fact((referee, world: World, steps: readonly Step[], opening: Opening, manner: Manner) =>
  playGame(referee.program, world, steps, opening, manner),
);

/** Plays a game, or returns the equal one that was already played. */
export async function play(referee: Referee, world: World, steps: readonly Step[], manner: Manner = {}): Promise<Game> {
  const { draw, run = 0, level = 2, bounds, before, redraws } = world;
  const { opening } = await voiceOf(referee);
  return remembered(referee, { draw, run, level, bounds, before, redraws }, steps, opening, manner);
}

/** A guess that is likely to be low in this world, and one that is likely to be high. */
interface Trial {
  world: World;
  low: number;
  high: number;
}

export const voiceOf = fact(async (referee): Promise<Voice> => {
  const usual: World = { draw: drawFor(referee.rules.secret, {}), run: 0, level: 2 };
  const sample = await remembered(referee, usual, [11], {}, {});
  const voiceless = { opening: {}, sample, everyGuessWins: false };
  if (sample.rounds.length === 0 && sample.questions.length === 0) return voiceless;
  const speaks = labelOf(sample, 0) !== "";
  const openings = speaks ? [{}] : possibleOpenings(sample);
  // The first trial suits a steered secret. The rest are for a secret near an end, or in a range of another size.
  const trials: Trial[] = [
    { world: usual, low: 11, high: 99 },
    { world: { ...usual, draw: "12/100", run: 1 }, low: 1, high: 99 },
    { world: { ...usual, draw: "5/10", run: 2 }, low: 1, high: 10 },
    { world: usual, low: 0, high: 101 },
    { world: usual, low: 11, high: 2_000_000_000 },
  ];
  for (const [at, trial] of trials.entries()) {
    for (const opening of openings.filter(({ unknowns }) => !unknowns || at < 2)) {
      const contrast = await playBoth(referee, trial, opening);
      const labels = [labelOf(contrast.low, 0), labelOf(contrast.high, 0)];
      // A game that ends straight after its menu has not called the choice a right guess.
      const endsAtMenu = sample.rounds.length === 0 && sample.questions.at(-1)?.question.kind === "level";
      if (at === 0 && !endsAtMenu && labels.every((label) => label === "correct"))
        return { opening, sample: contrast.low, everyGuessWins: true };
      // Unknown words prove little outside 1 to 100, or from what may be a menu: both may draw a complaint.
      const mayBeMenu = opening.count === undefined && !speaks && sample.wantsMore;
      const needsKnownWords = at > 2 || (at > 0 && mayBeMenu);
      if (await tellsSidesApart(referee, trial, opening, needsKnownWords))
        return { opening, sample: contrast.low, contrast, everyGuessWins: false };
    }
  }
  return voiceless;
});

/** Where the words gave no verdict, a question may have been taken for the guess, or the guess for a question. */
function possibleOpenings({ questions, session }: Game): Opening[] {
  const asked = questions.length;
  const further = session.ending.kind === "waiting" ? MOST_UNKNOWN_QUESTIONS : 0;
  const more = Array.from({ length: further }, (_, at) => ({ count: asked + at + 1 }));
  const fewer = Array.from({ length: Math.min(asked, MOST_UNKNOWN_QUESTIONS) }, (_, count) => ({ count }));
  const withBounds = more.flatMap(({ count }): Opening[] => [
    { count, unknowns: ["highest"] },
    ...(count > asked + 1 ? [{ count, unknowns: ["lowest", "highest"] as const }] : []),
  ]);
  const capitals = questions.some(({ question }) => question.kind === "yes-no") ? [{ capitals: true }] : [];
  return [{}, ...capitals, ...more, ...fewer, ...withBounds];
}

async function playBoth(referee: Referee, { world, low, high }: Trial, opening: Opening): Promise<Contrast> {
  return {
    low: await remembered(referee, world, [low], opening, {}),
    high: await remembered(referee, world, [high], opening, {}),
  };
}

async function tellsSidesApart(
  referee: Referee,
  trial: Trial,
  opening: Opening,
  needsKnownWords: boolean,
): Promise<boolean> {
  const contrast = await playBoth(referee, trial, opening);
  const { low, high } = contrast;
  const labels = [labelOf(low, 0), labelOf(high, 0)];
  if (labels.includes("correct") || low.rounds.length === 0 || high.rounds.length === 0) return false;
  if (labels.some(Boolean)) return labels[0] !== labels[1] && (!needsKnownWords || labels.every(Boolean));
  if (needsKnownWords || shapeOf(replyOf(low)) === shapeOf(replyOf(high))) return false;
  // Unknown words count as verdicts only if the guess next to each, of the other parity, gets the same ones.
  const next = await playBoth(referee, { ...trial, low: trial.low + 1, high: trial.high - 1 }, opening);
  return sideByWording(replyOf(next.low), contrast) === "low" && sideByWording(replyOf(next.high), contrast) === "high";
}
