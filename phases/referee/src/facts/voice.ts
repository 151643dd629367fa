// Finds where a program's guessing starts, and how it tells a low guess from a high one.
import { type Game, type Manner, playGame, replyOf } from "../game/game.ts";
import { drawFor, type Step, type World } from "../game/world.ts";
import { fact, type Referee } from "../referee.ts";
import { claimsWin, praises } from "../words/claims.ts";
import { type Side, sidesIn } from "../words/direction.ts";
import { lastLineOf, normalise, shapeOf } from "../words/text.ts";

export interface Voice {
  /** How many questions come before the first guess, where their words do not tell. */
  questionCount: number | undefined;
  /** A game with one guess, which every program has. */
  sample: Game;
  /** Its games with one low and one high guess, if it answers them differently. */
  contrast?: Readonly<Record<Side, Game>>;
  everyGuessWins: boolean;
}

const MOST_UNKNOWN_QUESTIONS = 3;

const remembered = fact(
  (referee, world: World, steps: readonly Step[], questionCount: number | undefined, manner: Manner) =>
    playGame(referee.program, world, steps, questionCount, manner),
);

/** Plays a game, or returns the equal one that was already played. */
export async function play(referee: Referee, world: World, steps: readonly Step[], manner: Manner = {}): Promise<Game> {
  const { draw, run = 0, level = 2, bounds, before, redraws } = world;
  return remembered(
    referee,
    { draw, run, level, bounds, before, redraws },
    steps,
    (await voiceOf(referee)).questionCount,
    manner,
  );
}

export const voiceOf = fact(async (referee): Promise<Voice> => {
  const usual: World = { draw: drawFor(referee.rules.secret, {}), run: 0, level: 2 };
  const first = (world: World, guess: number, count: number | undefined) =>
    remembered(referee, world, [guess], count, {});
  const sample = await first(usual, 11, undefined);
  if (sample.rounds.length === 0 && sample.questions.length === 0)
    return { questionCount: undefined, sample, everyGuessWins: false };
  const asked = sample.questions.length;
  const speaks = labelOf(sample, 0) !== "";
  // Where the words gave no verdict, a question may have been taken for the guess, or the guess for a question.
  const more = Array.from({ length: sample.wantsMore ? MOST_UNKNOWN_QUESTIONS : 0 }, (_, at) => asked + at + 1);
  const fewer = Array.from({ length: Math.min(asked, MOST_UNKNOWN_QUESTIONS) }, (_, at) => at);
  const counts = speaks ? [undefined] : [undefined, ...more, ...fewer];
  // The first pair suits a steered secret. The rest are for a secret near an end, or in a range of another size.
  const trials: [World, number, number][] = [
    [usual, 11, 99],
    [{ ...usual, draw: "12/100", run: 1 }, 1, 99],
    [{ ...usual, draw: "5/10", run: 2 }, 1, 10],
    [usual, 0, 101],
    [usual, 11, 2_000_000_000],
  ];
  for (const [at, [world, lowGuess, highGuess]] of trials.entries()) {
    for (const questionCount of counts) {
      // Outside 1 to 100 only a verdict counts, since any program may complain there.
      const needsWords = at > 2 || (at > 0 && questionCount === undefined && more.length > 0);
      const [low, high] = [await first(world, lowGuess, questionCount), await first(world, highGuess, questionCount)];
      const labels = [labelOf(low, 0), labelOf(high, 0)];
      if (at === 0 && labels.every((label) => label === "correct"))
        return { questionCount, sample: low, everyGuessWins: true };
      if (labels.includes("correct") || low.rounds.length === 0 || high.rounds.length === 0) continue;
      const differsInWords = labels[0] !== labels[1] && (!needsWords || labels.every(Boolean));
      const differsOtherwise = !needsWords && !labels.some(Boolean) && shapeOf(replyOf(low)) !== shapeOf(replyOf(high));
      if (differsInWords || (differsOtherwise && (await isConsistent(first, world, [low, high], questionCount)))) {
        return { questionCount, sample: low, contrast: { low, high }, everyGuessWins: false };
      }
    }
  }
  return { questionCount: undefined, sample, everyGuessWins: false };
});

/** Unknown words count as verdicts only if the guess next to each, of the other parity, gets the same ones. */
async function isConsistent(
  first: (world: World, guess: number, count: number | undefined) => Promise<Game>,
  world: World,
  [low, high]: readonly [Game, Game],
  questionCount: number | undefined,
): Promise<boolean> {
  const [nextLow, nextHigh] = [
    await first(world, Number(low.steps[0]) + 1, questionCount),
    await first(world, Number(high.steps[0]) - 1, questionCount),
  ];
  return (
    sideByWording(replyOf(nextLow), { low, high }) === "low" &&
    sideByWording(replyOf(nextHigh), { low, high }) === "high"
  );
}

/** The reply less the prompt that follows it. */
export function answerOf(game: Game, round: number): string {
  const reply = replyOf(game, round);
  const last = lastLineOf(reply);
  const prompt = lastLineOf(game.prompt);
  if (prompt !== "" && shapeOf(last) === shapeOf(prompt)) return reply.slice(0, reply.lastIndexOf(last));
  return prompt !== "" && reply.endsWith(prompt) ? reply.slice(0, -prompt.length) : reply;
}

/** The verdicts that a reply gives in words we know: `low`, `high`, `correct`, several joined by `+`, or none. */
export function labelOf(game: Game, round: number): string {
  const answer = answerOf(game, round);
  if (claimsWin(answer)) return [...sidesIn(answer, true), "correct"].join("+");
  const sides = sidesIn(answer);
  return sides.length === 0 && praises(answer) ? "correct" : sides.join("+");
}

/** Which side the program holds a guess to be on, whichever way round its words are. */
export function sideOf({ contrast }: Voice, game: Game, round: number): Side | undefined {
  if (!contrast || !game.rounds.at(round)) return undefined;
  const label = labelOf(game, round);
  const known = { low: labelOf(contrast.low, 0), high: labelOf(contrast.high, 0) };
  if (label !== "") return (["low", "high"] as const).find((side) => known[side] === label);
  const side = sideByWording(replyOf(game, round), contrast);
  return side && known[side] === "" ? side : undefined;
}

/** The side, or `correct`, whatever the words. Undefined where the reply gives neither. */
export function verdictOf(voice: Voice, game: Game, round: number): Side | "correct" | undefined {
  return sideOf(voice, game, round) ?? (labelOf(game, round).includes("correct") ? "correct" : undefined);
}

function sideByWording(reply: string, contrast: Readonly<Record<Side, Game>>): Side | undefined {
  const [low, high] = [replyOf(contrast.low), replyOf(contrast.high)];
  if (shapeOf(reply) === shapeOf(low)) return "low";
  if (shapeOf(reply) === shapeOf(high)) return "high";
  const words = wordsOf(reply);
  const share = (own: string, other: string): number => {
    const telling = [...wordsOf(own)].filter((word) => !wordsOf(other).has(word));
    return telling.filter((word) => words.has(word)).length / Math.max(telling.length, 1);
  };
  const [lowShare, highShare] = [share(low, high), share(high, low)];
  if (Math.max(lowShare, highShare) < 0.5 || lowShare === highShare) return undefined;
  return lowShare > highShare ? "low" : "high";
}

/** Scripts without spaces, and symbols such as arrows, count a character at a time. */
function wordsOf(text: string): Set<string> {
  return new Set(normalise(text).match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Thai}]|\p{L}+|[\p{S}^v+-]/gu));
}
