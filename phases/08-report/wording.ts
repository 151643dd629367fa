// Compares the closing box with the lesson's.
import type { CheckContext } from "@hilo/grader";
import {
  breakdownOf,
  compareWording,
  type Finding,
  holds,
  isAnotherPhasesLine,
  noLoss,
  noSecret,
  type Observed,
  type OwnJudge,
  type Performance,
  performLoss,
  performWin,
  shownBy,
  splitAtReport,
  transcriptOf,
  turnsOf,
  unseenUntil,
} from "@hilo/referee";

export const boxIsExact: OwnJudge = async (observed, context) => {
  const { route } = observed;
  const win =
    noSecret(observed) ?? (await performWin(observed, transcriptOf(context, "report", "win"))) ?? unseenUntil("right");
  if ("status" in win) return win;
  const afterWin = compareBox(observed, context, win, (line) => isAnotherPhasesLine(context, "report", line));
  if (afterWin.status !== "pass" || !route.rules.attempts || !observed.home.limit || noLoss(observed)) return afterWin;
  const loss = await performLoss(observed, transcriptOf(context, "report", "loss"));
  const afterLoss = compareBox(observed, context, loss, (line) => /\p{L}/u.test(line));
  // A lost game that breaks down never comes to its report, and has been charged for that.
  return breakdownOf(route, shownBy(loss.round)) ? holds : afterLoss;
};

function compareBox(
  observed: Observed,
  context: CheckContext,
  { round, expected }: Performance,
  isFree: (line: string) => boolean,
): Finding {
  const last = expected.length - 1;
  const printed = turnsOf(observed.route, round).map(({ output, ...turn }, at) =>
    at < last ? { output, ...turn } : { output: (context.strict && splitAtReport(observed, output).report) || output },
  );
  return compareWording(observed.route, context, {
    expected,
    printed,
    exhibit: shownBy(round),
    excuses: (line, turn) => turn < last || isFree(line),
  });
}
