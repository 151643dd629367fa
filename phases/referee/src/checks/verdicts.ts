// Whether a guess gets its one right verdict.
import { type Diagnosis, type Outcome, pass, passForReview } from "@hilo/grader";
import {
  guessesOn,
  loopingOf,
  loseIn,
  MOST_WRONG_GUESSES,
  newLines,
  ordinaryWin,
  wrongGuesses,
} from "../facts/flow.ts";
import { bothSetups, type Setup } from "../facts/secret.ts";
import { answerOf, labelOf, play, sideOf, voiceOf } from "../facts/voice.ts";
import { brokeDown, type Game, replyOf } from "../game/game.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import { claimsLoss, claimsMiss } from "../words/claims.ts";
import type { Side } from "../words/direction.ts";
import { splitAtReport, withoutCountdowns } from "../words/figures.ts";
import { asksForGuess } from "../words/questions.ts";
import { lastLineOf, shapeOf } from "../words/text.ts";
import { blockedByNoSecret, breakdownOf, evidenceOf, failIn, firstProblem } from "./evidence.ts";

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
  const hasWords = withoutCountdowns(answerOf(game, 0)).trim() !== "";
  if (
    label === "" &&
    hasWords &&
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
  if (everyGuessWins) return everyGuessWinsCause(referee);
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
  return isFarRight && Math.abs(guess - secret) === 1
    ? diagnoses["comparison-off-by-one"]
    : label === ""
      ? diagnoses["no-verdict"]
      : undefined;
}

function everyGuessWinsCause({ program }: Referee): Diagnosis | undefined {
  const code = program.code.map(({ text }) => text).join("\n");
  if (/\b(?:if|while)\s*\(\s*\w+\s*=[^=]/.test(code)) return diagnoses["assignment-in-condition"];
  return /\bif\s*\([^()]*\)\s*;/.test(code) ? diagnoses["semicolon-after-if"] : undefined;
}

export async function rightGuessIsAnswered(referee: Referee): Promise<Outcome> {
  const voice = await voiceOf(referee);
  const setups = await bothSetups(referee);
  if (setups.length === 0) return noVerdicts(referee, undefined);
  if (voice.everyGuessWins) return failIn(voice.sample, undefined, seen.everyGuessWins, everyGuessWinsCause(referee));
  const [skipped] = voice.sample.questions.slice(-1);
  if (
    skipped &&
    asksForGuess(lastLineOf(skipped.output)) &&
    shapeOf(lastLineOf(skipped.output)) === shapeOf(lastLineOf(voice.sample.prompt))
  ) {
    return failIn(voice.sample, undefined, seen.firstGuessIgnored, diagnoses["first-guess-missed"]);
  }
  return firstProblem(setups, async (setup) => {
    const game = await play(referee, setup.world, [setup.secret]);
    const label = labelOf(game, 0);
    if (label === "correct") return pass();
    const { answer } = splitAtReport(answerOf(game, 0));
    const ownWords = (await newLines(referee, answer)).filter(
      (line) => /\p{L}|\p{So}/u.test(line) && !/score|again/i.test(line),
    );
    const isUnknownWin =
      label === "" &&
      ownWords.length > 0 &&
      !sideOf(voice, game, 0) &&
      !claimsLoss(answer) &&
      !claimsMiss(ownWords[0] ?? "");
    if (isUnknownWin && !brokeDown(game))
      return passForReview(seen.unknownWords(ownWords.join("\n").slice(0, 200)), evidenceOf(game, setup.secret));
    if (label === "" && brokeDown(game)) return breakdownOf(game, setup);
    const message =
      label === ""
        ? seen.noVerdict(setup.secret, setup.secret, "correct")
        : seen.wrongVerdict(setup.secret, setup.secret, "correct", label);
    return failIn(game, setup, message, await rightGuessCause(referee, setup, label));
  });
}

async function rightGuessCause(referee: Referee, setup: Setup, label: string): Promise<Diagnosis | undefined> {
  if (label.includes("+")) return diagnoses["several-verdicts"];
  const later = await ordinaryWin(referee, setup, 2);
  if (later.attempts > 1 && labelOf(later.game, -1) === "correct") return diagnoses["first-guess-missed"];
  const { code, source } = referee.program;
  const text = code.map((file) => file.text).join("\n");
  const isScript = source.language !== "c" && source.language !== "cpp";
  const converts = /\b(?:Number|parseInt|parseFloat|int|float|questionInt|get_int)\s*\(|=\s*\+/.test(text);
  const comparesTypedText = /\b(\w+)\s*=\s*input\(.*\n(?:(?!.*\b\1\s*=[^=]).*\n)*?.*(?:\b\1\s*==|==\s*\1\b)/.test(text);
  if (isScript && (!converts || comparesTypedText)) return diagnoses["compares-text-with-number"];
  return label === "" ? diagnoses["no-verdict"] : diagnoses["right-guess-called-wrong"];
}

/** With no secret found, there is either nothing to see or nothing that tells one guess from another. */
async function noVerdicts(referee: Referee, side: Side | undefined): Promise<Outcome> {
  const { sample } = await voiceOf(referee);
  const blocker = await blockedByNoSecret(referee);
  const { blockers, secret } = referee.rules;
  if (blocker.status === "blocked" && blocker.by === blockers.reads && blockers.reads !== blockers.sides)
    return blocker;
  const game = await play(referee, sample.world, [{ low: 11, high: 99, right: secret }[side ?? "right"]]);
  if (game.rounds.length === 0)
    return breakdownOf(game) ?? failIn(game, undefined, seen.neverReads, diagnoses["never-reads"]);
  const label = labelOf(game, 0);
  const cause = label === "" ? "no-verdict" : label.includes("+") ? "several-verdicts" : undefined;
  return breakdownOf(game) ?? failIn(game, undefined, seen.sameAnswer, cause && diagnoses[cause]);
}
