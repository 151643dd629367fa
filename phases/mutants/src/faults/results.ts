import type { Draft } from "../draft.ts";
import { type Fault, fault } from "../fault.ts";
import { changeNumber, omitLine } from "../roles.ts";
import {
  afterLoss,
  afterWin,
  all,
  always,
  easy,
  hard,
  laterRound,
  onAttempts,
  rounds,
  secretAtAnEnd,
  thirdRound,
} from "../situations.ts";

const order = { guess: "score.order" };
const win = { guess: "report.win" };
const loss = { guess: "report.loss" };

const shows =
  (role: Parameters<typeof changeNumber>[2], value: string, ending = "") =>
  (draft: Draft, when: string) =>
    changeNumber(draft, all(when, ending), role, value);

const won = "my.won";
const lost = "!(my.won)";

export const resultFaults: Fault[] = [
  fault("score-grows", order, [always, easy, hard, ...rounds], shows("score", "10 * attempts")),
  fault("score-is-constant", order, [always, easy, hard], shows("score", "100")),
  fault("score-jumps", order, onAttempts(2, 3, 4, 5, 6, 7), shows("score", "$it + 15")),
  fault("score-drops", order, onAttempts(1, 4), shows("score", "$it - 25")),
  fault("score-by-luck", order, [always, hard], shows("score", "$it + below(40)")),
  fault("no-score", { guess: "score.shown" }, [always, easy, hard, ...onAttempts(1, 7), laterRound], (draft, when) =>
    omitLine(draft, when, "Final Score"),
  ),

  fault(
    "win-reports-one-more",
    win,
    [always, easy, hard, ...onAttempts(1, 4, 7), ...rounds],
    shows("reportedCount", "$it + 1", won),
  ),
  fault("win-reports-attempts-left", win, [always], shows("reportedCount", "7 - $it", won)),
  fault("loss-reports-one-more", loss, [always, easy, hard, laterRound], shows("reportedCount", "$it + 1", lost)),
  fault(
    "report-adds-the-last-round",
    { guess: "report.win report.loss" },
    rounds,
    shows("reportedCount", "$it + my.turnsBefore"),
  ),
  fault("win-reports-another-secret", win, [always, hard, ...secretAtAnEnd], shows("reportedSecret", "$it + 1", won)),
  fault("loss-reports-the-last-guess", loss, [always, easy], shows("reportedSecret", "my.guess", lost)),
  fault("loss-reported-as-a-win", loss, [always, easy, hard, afterWin], shows("reportedWin", "1 < 2")),
  fault(
    "win-reported-as-a-loss",
    { guess: "report.win limit.last-guess" },
    [hard, ...onAttempts(7), afterLoss],
    shows("reportedWin", "1 > 2"),
  ),
  fault("check-guess-returns-minus-two", { guess: "report.checkGuess" }, [always], (draft) => {
    draft.need(/(?:verdict|result) < 0/);
    draft.replace(/return -1/, () => "return -2");
  }),

  fault(
    "win-counts-one-more",
    { "very-close": "game.win" },
    [always, ...onAttempts(1, 3, 5, 7), ...secretAtAnEnd, ...rounds, thirdRound],
    shows("winningCount", "$it + 1"),
  ),
  fault(
    "win-counts-one-less",
    { "very-close": "game.win" },
    [always, ...onAttempts(2, 6)],
    shows("winningCount", "$it - 1"),
  ),
  fault(
    "win-counts-the-last-round-too",
    { "very-close": "replay.resets" },
    rounds,
    shows("winningCount", "$it + my.turnsBefore"),
  ),
];
