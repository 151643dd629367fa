import { type Outcome, passForReview } from "@hilo/grader";
import {
  answerOf,
  blockedByNoSecret,
  bothSetups,
  breakdownOf,
  closenessIn,
  evidenceOf,
  failIn,
  firstProblem,
  type Game,
  labelOf,
  linesOf,
  linesOnlyIn,
  play,
  type Referee,
  type Setup,
  type Side,
  seen,
  shapeOf,
  sideOf,
  usualSetup,
  voiceOf,
  wrongGuessIsAnswered,
} from "@hilo/referee";
import { causes, found } from "../findings.ts";

const CLOSE = 5;
const FAR = 21;
const signs: Readonly<Record<Side, number>> = { low: -1, high: 1 };

/** What it means when this is the first distance to get no hint. */
const causeAtDistance: Readonly<Record<number, keyof typeof causes>> = {
  1: "close-never-reached",
  [CLOSE]: "close-stops-short",
};

const guessAt = (referee: Referee, { world, secret }: Setup, distance: number): Promise<Game> =>
  play(referee, world, [secret + distance]);

/** A hint that reaches too far is `game.close`'s to charge, so the verdicts are judged from where it ends. */
export async function farGuessIsAnswered(referee: Referee, side: Side): Promise<Outcome> {
  const setup = await usualSetup(referee);
  let nearest = CLOSE + 1;
  for (; setup && nearest < FAR; nearest++) {
    const game = await guessAt(referee, setup, signs[side] * nearest);
    if (!(await isOnlyHinted(referee, game, await guessAt(referee, setup, signs[side])))) break;
  }
  return wrongGuessIsAnswered(referee, side, nearest);
}

/** Whether a guess gets no side, but a hint: in words we know, or the same words as a guess `next` to the secret. */
async function isOnlyHinted(referee: Referee, game: Game, next: Game): Promise<boolean> {
  if (labelOf(game, 0) !== "") return false;
  const answer = answerOf(game, 0);
  if (closenessIn(answer) !== "") return true;
  const voice = await voiceOf(referee);
  const isLikeNext = answer.trim() !== "" && shapeOf(answer) === shapeOf(answerOf(next, 0));
  return isLikeNext && voice.contrast !== undefined && !sideOf(voice, game, 0);
}

export async function nearGuessIsClose(referee: Referee): Promise<Outcome> {
  const setups = await bothSetups(referee);
  if (setups.length === 0 || (await voiceOf(referee)).everyGuessWins) return blockedByNoSecret(referee);
  const trials = setups.flatMap((setup, at) =>
    (["low", "high"] as const).flatMap((side) =>
      (at === 0 ? [1, 2, 3, 4, CLOSE] : [1, CLOSE]).map((distance) => ({ setup, side, distance })),
    ),
  );
  const isInside = ({ setup, side }: (typeof trials)[number]) =>
    Math.abs(setup.secret + signs[side] * (CLOSE + 1) - 50.5) < 50;
  const outcome = await firstProblem(trials.filter(isInside), ({ setup, side, distance }) =>
    judgeNearGuess(referee, setup, side, distance),
  );
  return (outcome.status === "pass" && (await hintBesideWin(referee, setups[0] as Setup))) || outcome;
}

/** A right guess that gets the hint in place of a win is `game.win`'s to charge. */
async function hintBesideWin(referee: Referee, setup: Setup): Promise<Outcome | undefined> {
  const at = (distance: number) => guessAt(referee, setup, distance);
  const [right, next, beyond] = [await at(0), await at(1), await at(CLOSE + 1)];
  const hints = linesOnlyIn(answerOf(next, 0), answerOf(beyond, 0)).filter(closenessIn).map(shapeOf);
  const isHinted = linesOf(answerOf(right, 0)).some((line) => hints.includes(shapeOf(line)));
  if (!isHinted || labelOf(right, 0) !== "correct") return undefined;
  return failIn(right, setup, found.rightIsClose(setup.secret), causes["close-takes-in-the-secret"]);
}

async function judgeNearGuess(
  referee: Referee,
  setup: Setup,
  side: Side,
  distance: number,
): Promise<Outcome | undefined> {
  const at = (each: number) => guessAt(referee, setup, signs[side] * each);
  const [near, beyond] = [await at(distance), await at(CLOSE + 1)];
  const [guess, label] = [Number(near.steps[0]), labelOf(near, 0)];
  const [hint, hintBeyond] = [closenessIn(answerOf(near, 0)), closenessIn(answerOf(beyond, 0))];
  if (label !== "" && label !== side && label !== labelOf(beyond, 0))
    return failIn(near, setup, seen.wrongVerdict(setup.secret, guess, side, label));
  if (hint !== "" && hint !== hintBeyond) return undefined;
  if (hint !== "" || (await isOnlyHinted(referee, beyond, near))) {
    return failIn(
      beyond,
      setup,
      found.closeTooFar(setup.secret, Number(beyond.steps[0])),
      causes["close-reaches-too-far"],
    );
  }
  const ownWords = linesOnlyIn(answerOf(near, 0), answerOf(beyond, 0)).filter((line) => /\p{L}/u.test(line));
  if (ownWords.length > 0 && !breakdownOf(near))
    return passForReview(seen.unknownWords(ownWords.join("\n").slice(0, 200)), evidenceOf(near, setup.secret));
  const isOtherSideClose = closenessIn(answerOf(await at(-distance), 0)) !== "";
  const cause = isOtherSideClose ? "close-on-one-side" : causeAtDistance[distance];
  return breakdownOf(near, setup) ?? failIn(near, setup, found.notClose(setup.secret, guess), cause && causes[cause]);
}
