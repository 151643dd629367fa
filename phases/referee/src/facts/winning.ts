// Wins a game in a given number of attempts, and finds what the program prints for it.

import { type Game, replyOf } from "../game/game.ts";
import { fact, type Referee } from "../referee.ts";
import { claimsLoss, closenessIn } from "../words/claims.ts";
import { splitAtReport } from "../words/report.ts";
import { linesOf, linesOnlyIn } from "../words/text.ts";
import { playAround, wrongGuesses } from "./guesses.ts";
import { asksAgain, loopingOf } from "./looping.ts";
import { attemptsAllowed, LIMIT, loseIn } from "./losing.ts";
import { answerOf, labelOf, sideOf } from "./replies.ts";
import type { Setup } from "./setups.ts";
import { play, voiceOf } from "./voice.ts";

export interface WonGame {
  game: Game;
  attempts: number;
  /** What it printed from the right guess on. */
  ending: string;
  /** Whether it treated the right guess as right, in words or by ending the game. */
  isWon: boolean;
}

export const winIn = fact(
  async (referee, setup: Setup, attempts: number): Promise<WonGame> =>
    wonGame(
      referee,
      await playAround(referee, setup, await wrongGuesses(referee, setup, attempts - 1), [setup.secret]),
    ),
);

export async function wonGame(referee: Referee, game: Game): Promise<WonGame> {
  const voice = await voiceOf(referee);
  const attempts = game.steps.length;
  const round = attempts - 1;
  const label = labelOf(game, round);
  const isReached = game.rounds.length === attempts;
  const isUnlikeMisses =
    label === "" && !sideOf(voice, game, round) && !claimsLoss(splitAtReport(answerOf(game, round)).answer);
  const isNewAnswer = (await newLines(referee, answerOf(game, round))).length > 0;
  const isMarked = !game.wantsMore || (isNewAnswer && closenessIn(answerOf(game, round)) === "");
  let ending = replyOf(game, round);
  // A silent pause may stand between the win and its report.
  if (
    isReached &&
    game.wantsMore &&
    !asksAgain(voice, game, round, (await loopingOf(referee)).endings) &&
    label.includes("correct")
  ) {
    const further = await play(referee, game.world, [...game.steps, ""]);
    if (!further.wantsMore) ending += `\n${replyOf(further, attempts)}`;
  }
  return { game, attempts, ending, isWon: isReached && (label.includes("correct") || (isUnlikeMisses && isMarked)) };
}

/** The lines of a text that the program does not also print for an ordinary wrong guess. */
export async function newLines(referee: Referee, text: string): Promise<string[]> {
  const { trials } = await loopingOf(referee);
  return trials.length === 0 ? linesOf(text) : linesOnlyIn(text, ...trials.map(({ game }) => replyOf(game)));
}

/** A win in about this many attempts, short of the last one allowed, which has a check of its own. */
export async function ordinaryWin(referee: Referee, setup: Setup, attempts: number): Promise<WonGame> {
  const allowed = await attemptsAllowed(referee, setup);
  return winIn(referee, setup, Math.max(Math.min(attempts, allowed - 1), 1));
}

/**
 * A program that goes on asking after a right guess may hold back its score and report until the attempts run out.
 * They can then be seen in a win on the last attempt, which this is. Undefined for any other program.
 */
export const heldBackWin = fact(async (referee, setup: Setup): Promise<WonGame | undefined> => {
  const ordinary = await ordinaryWin(referee, setup, 3);
  const { endings } = await loopingOf(referee);
  if (!ordinary.isWon || !asksAgain(await voiceOf(referee), ordinary.game, ordinary.attempts - 1, endings))
    return undefined;
  const last = await winIn(referee, setup, (await loseIn(referee, setup)).limit ?? LIMIT);
  return last.isWon && !last.game.wantsMore && linesOnlyIn(last.ending, ordinary.ending).length > 0 ? last : undefined;
});
