// Whether the right guess is called right, and nothing else.
import { blocked, type Diagnosis, type Outcome, pass, passForReview } from "@hilo/grader";
import { answerOf, labelOf, sideOf } from "../facts/replies.ts";
import { bothSetups, type Setup } from "../facts/setups.ts";
import { play, voiceOf } from "../facts/voice.ts";
import { newLines, ordinaryWin, type WonGame } from "../facts/winning.ts";
import { brokeDown, replyOf } from "../game/game.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import { claimsLoss, claimsMiss, closenessIn } from "../words/claims.ts";
import { asksForGuess } from "../words/questions.ts";
import { splitAtReport } from "../words/report.ts";
import { lastLineOf, shapeOf } from "../words/text.ts";
import { fractionalSecretOf } from "./drawing.ts";
import { breakdownOf, evidenceOf, failIn, firstProblem } from "./evidence.ts";
import { noVerdicts } from "./no-verdicts.ts";
import { alwaysTrueCondition, comparesText } from "./slips.ts";

export async function rightGuessIsAnswered(referee: Referee): Promise<Outcome> {
  const voice = await voiceOf(referee);
  const setups = await bothSetups(referee);
  if (setups.length === 0) return noVerdicts(referee, undefined);
  if (voice.everyGuessWins) return failIn(voice.sample, undefined, seen.everyGuessWins, alwaysTrueCondition(referee));
  if (await fractionalSecretOf(referee)) return blocked(referee.rules.blockers.range);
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
      !(game.wantsMore && closenessIn(answer)) &&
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
  if (label === "" && closenessIn(replyOf(await play(referee, setup.world, [setup.secret]))))
    return diagnoses["closeness-hides-the-win"];
  const later = await ordinaryWin(referee, setup, 2);
  if (
    later.attempts > 1 &&
    (labelOf(later.game, -1) === "correct" || (await isOnlyAnsweredLater(referee, setup, later)))
  )
    return diagnoses["first-guess-missed"];
  if (comparesText(referee)) return diagnoses["compares-text-with-number"];
  return label === "" ? diagnoses["no-verdict"] : diagnoses["right-guess-called-wrong"];
}

/** In unknown words: whether the right guess gets silence as the first of a game, and an answer as a later one. */
async function isOnlyAnsweredLater(referee: Referee, { world, secret }: Setup, later: WonGame): Promise<boolean> {
  return later.isWon && later.ending.trim() !== "" && replyOf(await play(referee, world, [secret])).trim() === "";
}
