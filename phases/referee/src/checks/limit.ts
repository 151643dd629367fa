import { blocked, type Diagnosis, type Outcome, pass } from "@hilo/grader";
import { loopingOf } from "../facts/looping.ts";
import { LIMIT, type LostGame, loseIn, MOST_WRONG_GUESSES } from "../facts/losing.ts";
import { answerOf, labelOf } from "../facts/replies.ts";
import { bothSetups, type Setup } from "../facts/setups.ts";
import { voiceOf } from "../facts/voice.ts";
import { heldBackWin, newLines, ordinaryWin, type WonGame, winIn } from "../facts/winning.ts";
import type { Game } from "../game/game.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import { countdownsIn } from "../words/attempts.ts";
import { claimsLoss, claimsWin } from "../words/claims.ts";
import { falseSecretIn, mentionsSecret, splitAtReport } from "../words/report.ts";
import { linesOf, linesOnlyIn, numbersIn, shapeOf } from "../words/text.ts";
import { aftermathOf, blockedByNoSecret, breakdownOf, failIn, firstProblem } from "./evidence.ts";
import { placeholderIn } from "./slips.ts";

export interface Loss extends LostGame {
  setup: Setup;
  limit: number;
}

/** The program's lost games, at its own limit; or why there are none to see. */
export async function lossesOf(referee: Referee): Promise<Loss[] | Outcome> {
  const hidden = await whyNoLongGame(referee);
  if (hidden) return hidden;
  const lost = await Promise.all(
    (await bothSetups(referee)).map(async (setup) => ({ ...(await loseIn(referee, setup)), setup })),
  );
  const losses = lost.filter((loss): loss is Loss => loss.limit !== undefined);
  return losses.length > 0 ? losses : blocked(referee.rules.blockers.limit);
}

export async function whyNoLongGame(referee: Referee): Promise<Outcome | undefined> {
  if ((await bothSetups(referee)).length === 0 || (await voiceOf(referee)).everyGuessWins)
    return blockedByNoSecret(referee);
  return (await loopingOf(referee)).open.length === 0 ? blocked(referee.rules.blockers.continues) : undefined;
}

export async function allowsSevenGuesses(referee: Referee): Promise<Outcome> {
  return (
    (await whyNoLongGame(referee)) ??
    firstProblem(await bothSetups(referee), async (setup) => {
      const { game, limit } = await loseIn(referee, setup);
      if (limit === LIMIT) return aftermathOf(game, setup);
      if (limit !== undefined) {
        const cause = limit === LIMIT + 1 ? "one-extra-guess" : limit === LIMIT - 1 ? "one-guess-short" : "wrong-limit";
        return failIn(game, setup, seen.limit(limit, LIMIT), diagnoses[cause]);
      }
      if (game.rounds.length < LIMIT && breakdownOf(game)) return blocked(referee.rules.blockers.continues);
      return breakdownOf(game, setup) ?? failIn(game, setup, seen.noLimit(MOST_WRONG_GUESSES), whyNoLimit(game));
    })
  );
}

function whyNoLimit({ rounds }: Game): Diagnosis {
  const counts = rounds.flatMap(({ reply }) => countdownsIn(reply));
  if (counts.some((left) => Math.abs(left) > 1000)) return diagnoses["counter-uninitialised"];
  return diagnoses[counts.length >= rounds.length && new Set(counts).size === 1 ? "counter-never-grows" : "no-limit"];
}

export async function lastGuessCanWin(referee: Referee): Promise<Outcome> {
  const losses = await lossesOf(referee);
  if (!Array.isArray(losses)) return losses;
  const [loss] = losses as [Loss];
  const { setup, limit } = loss;
  const ordinary = await ordinaryWin(referee, setup, 3);
  if (!ordinary.isWon) return blocked(referee.rules.blockers.correct);
  const last = await winIn(referee, setup, limit);
  if (!last.isWon || (await isCalledLoss(referee, last, ordinary, loss))) {
    return failIn(last.game, setup, seen.lastGuessLoses(setup.secret, limit), diagnoses["last-guess-called-a-loss"]);
  }
  const isAnnounced = async ({ ending }: WonGame) => (await newLines(referee, ending)).length > 0;
  if ((await isAnnounced(ordinary)) && !(await isAnnounced(last))) {
    return (
      breakdownOf(last.game, setup) ?? failIn(last.game, setup, seen.noVerdict(setup.secret, setup.secret, "correct"))
    );
  }
  return (!breakdownOf(ordinary.game) && breakdownOf(last.game, setup)) || pass();
}

async function isCalledLoss(
  referee: Referee,
  last: WonGame,
  ordinary: WonGame,
  { setup, ending }: Loss,
): Promise<boolean> {
  // A line that only a loss prints calls it a loss if it says so, reveals the secret or is in unknown words. The last
  // two hold only if a win was seen to its end.
  const sawWholeWin = !(await heldBackWin(referee, setup));
  const isUnknownLanguage = labelOf(ordinary.game, -1) === "";
  const reveals = new Set(
    linesOf(ending)
      .filter((line) => mentionsSecret(line, setup.secret))
      .map(shapeOf),
  );
  const isListOfGuesses = (line: string) => numbersIn(line).length >= last.attempts && last.attempts > 3;
  const soundsLost = (line: string) =>
    claimsLoss(line) || (sawWholeWin && !isListOfGuesses(line) && (isUnknownLanguage || reveals.has(shapeOf(line))));
  const lossLines = new Set(linesOnlyIn((await newLines(referee, ending)).join("\n"), ordinary.ending).map(shapeOf));
  const isLossLine = (line: string) =>
    lossLines.has(shapeOf(line)) && countdownsIn(line).length === 0 && soundsLost(line);
  const isNewLossClaim =
    claimsLoss(splitAtReport(last.ending).answer) &&
    !claimsLoss(ordinary.ending) &&
    !claimsWin(splitAtReport(last.ending).answer);
  const endsLikeLoss = linesOnlyIn(last.ending, ending).length === 0 && linesOnlyIn(ordinary.ending, ending).length > 0;
  return (
    linesOf(last.ending).some(isLossLine) ||
    isNewLossClaim ||
    (endsLikeLoss && last.ending.trim() !== "" && !claimsWin(last.ending))
  );
}

export async function lossShowsSecret(referee: Referee): Promise<Outcome> {
  const losses = await lossesOf(referee);
  if (!Array.isArray(losses)) return losses;
  return firstProblem(losses, async (loss) => {
    const { game, setup, limit, ending } = loss;
    if (await callsLastGuessRight(referee, loss)) {
      return failIn(
        game,
        setup,
        seen.lossCalledWin(setup.secret, Number(game.rounds[limit - 1]?.guess)),
        diagnoses["loss-called-a-win"],
      );
    }
    const isShown = mentionsSecret(ending, setup.secret);
    // A false secret in the closing report is the report's mistake, once the true one has been shown.
    const misnamed = misnamedSecret(game, setup, isShown ? splitAtReport(ending).answer : ending);
    if (misnamed || isShown) return misnamed;
    return (
      breakdownOf(game, setup) ??
      failIn(
        game,
        setup,
        seen.secretNotRevealed(setup.secret),
        placeholderIn(ending) ?? diagnoses["secret-not-revealed"],
      )
    );
  });
}

/** The failure of a game whose ending gives another number as the secret. */
export function misnamedSecret(game: Game, setup: Setup, ending: string): Outcome | undefined {
  const shown = falseSecretIn(ending, setup.secret);
  if (shown === undefined) return undefined;
  const cause = shown === game.rounds.at(-1)?.guess ? diagnoses["guess-shown-as-the-secret"] : undefined;
  return failIn(game, setup, seen.falseSecret(setup.secret, shown), cause);
}

/** Whether the answer to the last wrong guess, ahead of any report or word of the loss, is that of a win. */
export async function callsLastGuessRight(referee: Referee, { setup, ending }: Loss): Promise<boolean> {
  const lines = linesOf(splitAtReport(ending).answer);
  const lossAt = lines.findIndex(claimsLoss);
  const isWinClaim = await winClaimsOf(referee, setup);
  // "Won: yes" is a line of a report, with or without a frame.
  const winAt = lines.findIndex((line) => isWinClaim(line) && !/\b(?:won|outcome|status)\W*[:=]/i.test(line));
  const won = await ordinaryWin(referee, setup, 3);
  const [winLine = ""] = await newLines(referee, splitAtReport(answerOf(won.game, -1)).answer);
  const isSameAsWin =
    won.isWon &&
    labelOf(won.game, -1) === "" &&
    /\p{L}/u.test(winLine) &&
    lines.some((line) => shapeOf(line) === shapeOf(winLine));
  if (winAt < 0) return isSameAsWin;
  return lossAt < 0 || winAt <= lossAt || shapeOf(lines[winAt] ?? "") === shapeOf(winLine);
}

/** A test for the lines of a lost game that claim a win. "73 was the correct number" does not, unless a win says it too. */
export async function winClaimsOf(referee: Referee, setup: Setup): Promise<(line: string) => boolean> {
  const { ending } = await ordinaryWin(referee, setup, 3);
  const namesNumber = (line: string) => mentionsSecret(line, setup.secret) || /\d (?:is|was) the\b/i.test(line);
  const onlyReveals = (line: string) =>
    namesNumber(line) && (linesOnlyIn(line, ending).length > 0 || /^\W*correct *[:=] *\d+\W*$/i.test(line));
  return (line) => claimsWin(line) && !onlyReveals(line);
}
