// Whether a low or a high guess gets its one right verdict.
import { type Diagnosis, type Outcome, passForReview } from "@hilo/grader";
import { guessesOn, wrongGuesses } from "../facts/guesses.ts";
import { loopingOf } from "../facts/looping.ts";
import { loseIn, MOST_WRONG_GUESSES } from "../facts/losing.ts";
import { answerOf, labelOf, sideOf } from "../facts/replies.ts";
import { bothSetups, type Setup } from "../facts/setups.ts";
import { play, voiceOf } from "../facts/voice.ts";
import { brokeDown, type Game, replyOf } from "../game/game.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import { withoutCountdowns } from "../words/attempts.ts";
import { claimsMiss, closenessIn } from "../words/claims.ts";
import type { Side } from "../words/direction.ts";
import { splitAtReport } from "../words/report.ts";
import { breakdownOf, evidenceOf, failIn, firstProblem } from "./evidence.ts";
import { noVerdicts } from "./no-verdicts.ts";
import { alwaysTrueCondition } from "./slips.ts";

/** `nearest` is the least distance from the secret at which the course wants a side. */
export async function wrongGuessIsAnswered(referee: Referee, side: Side, nearest = 1): Promise<Outcome> {
  const setups = await bothSetups(referee);
  if (setups.length === 0) return noVerdicts(referee, side);
  const trials = await Promise.all(
    setups.map(async (setup, at) =>
      (await guessesToTry(referee, setup, side, nearest, at === 0)).map((guess) => ({ setup, guess })),
    ),
  );
  return firstProblem(trials.flat(), async ({ setup, guess }) =>
    judgeWrongGuess(referee, setup, await play(referee, setup.world, [guess]), side),
  );
}

async function guessesToTry(
  referee: Referee,
  setup: Setup,
  side: Side,
  nearest: number,
  isUsual: boolean,
): Promise<number[]> {
  const pool = guessesOn(referee, setup, side);
  const next = setup.secret + (side === "low" ? -nearest : nearest);
  // With another count of digits than the secret, a guess that is compared as text gets the wrong verdict.
  const usual = side === "low" ? [11, next, 9] : [99, next, 100];
  // Long games are played anyway. Whichever of their guesses went amiss is tried again here, on its own.
  const voice = await voiceOf(referee);
  const { game } = await loseIn(referee, setup);
  const planned = await wrongGuesses(referee, setup, MOST_WRONG_GUESSES);
  const amiss = planned.filter(
    (guess, at) =>
      game.steps[at] !== guess ||
      (at < game.rounds.length - 1 && sideOf(voice, game, at) !== (guess < setup.secret ? "low" : "high")),
  );
  const opening = (await loopingOf(referee)).trials.some(({ game: trial }) => trial.steps[0] === pool[0])
    ? []
    : pool.slice(0, 1);
  const isOwnRange = setup.secret <= 10;
  const wanted = isOwnRange ? [next, 1] : [...(isUsual ? usual : []), ...opening, ...amiss.slice(0, 3)];
  const guesses = [...new Set(wanted)].filter(
    (guess) => pool.includes(guess) && Math.abs(guess - setup.secret) >= nearest,
  );
  return guesses.length > 0 || !isUsual ? guesses : [next].filter((guess) => guess >= 1 && guess <= 100);
}

async function judgeWrongGuess(referee: Referee, setup: Setup, game: Game, side: Side): Promise<Outcome | undefined> {
  const voice = await voiceOf(referee);
  const guess = Number(game.steps[0]);
  const label = labelOf(game, 0);
  // What a one-guess game prints after its verdict is the business of later checks.
  if (label === side || (label === `${side}+correct` && !game.wantsMore && (await isJudgedElsewhere(referee))))
    return undefined;
  // Beside a secret of 1 or 100 there is no fair guess on one side, and the program may turn this one down.
  if (label === "" && (guess < 1 || guess > 100) && !brokeDown(game)) return undefined;
  const hasWords = withoutCountdowns(answerOf(game, 0)).trim() !== "";
  if (
    label === "" &&
    hasWords &&
    !closenessIn(answerOf(game, 0)).includes("close") &&
    !brokeDown(game) &&
    sideOf(voice, game, 0) === side &&
    (await areBothWorded(referee))
  ) {
    return passForReview(seen.unknownWords(answerOf(game, 0).trim().slice(0, 200)), evidenceOf(game, setup.secret));
  }
  if (label === "" && brokeDown(game)) return breakdownOf(game, setup);
  const message =
    label === "" ? seen.noVerdict(setup.secret, guess, side) : seen.wrongVerdict(setup.secret, guess, side, label);
  return failIn(game, setup, message, await causeOf(referee, setup, game, side));
}

/** A program that ends after one wrong guess and then reports a win is charged for that where reports are marked. */
async function isJudgedElsewhere(referee: Referee): Promise<boolean> {
  const { contrast } = await voiceOf(referee);
  return (
    contrast !== undefined &&
    !/correct/i.test(splitAtReport(replyOf(contrast.low)).answer.replace(/incorrect/gi, "")) &&
    splitAtReport(replyOf(contrast.low)).report !== ""
  );
}

/** "Wrong!" for one side and "Too high!" for the other tells the two apart, but is no verdict in unknown words. */
async function areBothWorded(referee: Referee): Promise<boolean> {
  const { contrast } = await voiceOf(referee);
  const saysOnlyMiss = (game: Game) =>
    labelOf(game, 0) === "" &&
    !/[\p{L}\p{S}^+-]/u.test(
      withoutCountdowns(answerOf(game, 0)).replace(
        /\b(?:wrong|incorrect|nope|no|sorry|try|guess|again|answer|that's|not|it)\b/g,
        "",
      ),
    );
  return contrast !== undefined && !saysOnlyMiss(contrast.low) && !saysOnlyMiss(contrast.high);
}

async function causeOf(referee: Referee, { secret }: Setup, game: Game, side: Side): Promise<Diagnosis | undefined> {
  const { contrast, everyGuessWins } = await voiceOf(referee);
  const guess = Number(game.steps[0]);
  const label = labelOf(game, 0);
  if (everyGuessWins) return alwaysTrueCondition(referee);
  if (label.includes("+")) return diagnoses["several-verdicts"];
  if (!contrast && label === (side === "low" ? "high" : "low")) return diagnoses["one-verdict-for-both-sides"];
  if (!contrast)
    return label === "" ? diagnoses[claimsMiss(answerOf(game, 0)) ? "no-direction" : "no-verdict"] : undefined;
  if (labelOf(contrast.low, 0) === "high" && labelOf(contrast.high, 0) === "low")
    return diagnoses["low-and-high-swapped"];
  const asText = String(guess) < String(secret) ? "low" : "high";
  if (label === asText && asText !== side) return diagnoses["compares-text-with-number"];
  if (label === "" && !sideOf(await voiceOf(referee), game, 0) && Math.abs(guess - secret) > 1) return undefined;
  const isFarRight = labelOf(contrast[side], 0) === side;
  if (isFarRight && Math.abs(guess - secret) === 1) return diagnoses["comparison-off-by-one"];
  return label === "" ? diagnoses["no-verdict"] : undefined;
}
