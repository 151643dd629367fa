import type { CheckContext, Outcome } from "@hilo/grader";
import {
  allowsSevenGuesses,
  asksAgain,
  asksAgainWhenWrong,
  attemptsAllowed,
  bothSetups,
  breakdownOf,
  compareWording,
  failIn,
  firstProblem,
  LIMIT,
  lastGuessCanWin,
  lossesOf,
  lossShowsSecret,
  miscount,
  ordinaryWin,
  performLongGame,
  play,
  type Referee,
  rightGuessIsAnswered,
  type Setup,
  secretIsDrawn,
  secretIsHidden,
  secretIsSeeded,
  secretRunsTo100,
  transcriptOf,
  turnsOf,
  usualSetup,
  voiceOf,
  type WonGame,
  winIn,
  wonGame,
} from "@hilo/referee";
import { causes, found } from "../findings.ts";

type Judge = (referee: Referee) => Promise<Outcome | undefined>;

const allOf =
  (...judges: Judge[]) =>
  (referee: Referee): Promise<Outcome> =>
    firstProblem(judges, (judge) => judge(referee));

export const secretIsFair = allOf(secretIsDrawn, secretIsSeeded, secretRunsTo100, secretIsHidden);
export const winGivesAttempts = allOf(rightGuessIsAnswered, countsAttempts, winsOnLastAttempt);
export const roundHasItsLimit = allOf(asksAgainWhenWrong, allowsSevenGuesses, countsNearGuesses, lossShowsSecret);

const nearGuesses = ({ secret }: Setup, count: number): number[] =>
  [-5, 5, -4, 4, -3, 3, -2, 2, -1, 1]
    .map((distance) => secret + distance)
    .filter((guess) => guess >= 1 && guess <= 100)
    .slice(0, count);

const miscountIn = (setup: Setup, { game, ending, attempts, isWon }: WonGame): Outcome | undefined =>
  isWon ? miscount(game, setup, ending, attempts) : undefined;

async function countsAttempts(referee: Referee): Promise<Outcome> {
  return firstProblem(await bothSetups(referee), async (setup) => {
    const ordinary = await ordinaryWin(referee, setup, 3);
    const viaNear = await play(referee, setup.world, [...nearGuesses(setup, ordinary.attempts - 1), setup.secret]);
    return miscountIn(setup, ordinary) ?? miscountIn(setup, await wonGame(referee, viaNear));
  });
}

async function winsOnLastAttempt(referee: Referee): Promise<Outcome | undefined> {
  const setup = await usualSetup(referee);
  if (!setup || !Array.isArray(await lossesOf(referee))) return undefined;
  const outcome = await lastGuessCanWin(referee);
  return outcome.status === "pass"
    ? miscountIn(setup, await winIn(referee, setup, await attemptsAllowed(referee, setup)))
    : outcome;
}

async function countsNearGuesses(referee: Referee): Promise<Outcome | undefined> {
  const setup = await usualSetup(referee);
  if (!setup) return undefined;
  const game = await play(referee, setup.world, nearGuesses(setup, LIMIT));
  if (game.rounds.length < game.steps.length)
    return breakdownOf(game, setup) ?? failIn(game, setup, found.nearGuessesEndEarly(game.rounds.length));
  const goesOn = asksAgain(await voiceOf(referee), game, LIMIT - 1);
  return goesOn ? failIn(game, setup, found.nearGuessesAreFree, causes["close-guess-not-counted"]) : undefined;
}

export async function roundIsExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  const performance = await performLongGame(referee, transcriptOf(context, "game", "game"), { detours: false });
  if ("status" in performance) return performance;
  return compareWording(context, { ...performance, printed: turnsOf(performance.game) });
}
