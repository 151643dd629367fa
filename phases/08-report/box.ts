// Compares the closing box with the lesson's.
import { type CheckContext, type Outcome, pass } from "@hilo/grader";
import {
  beforeOffer,
  blockedByNoSecret,
  compareWording,
  type Performance,
  performLoss,
  performWin,
  type Referee,
  scoreIn,
  splitAtReport,
  transcriptOf,
  turnsOf,
} from "@hilo/referee";
import { reportedLosses } from "./checks.ts";

export async function boxIsExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  const win = await performWin(referee, transcriptOf(context, "report", "win"));
  if (!win) return blockedByNoSecret(referee);
  const afterWin = compareBox(context, win, win.ending, (line) => scoreIn(line) !== undefined);
  if (afterWin.status !== "pass" || !Array.isArray(await reportedLosses(referee))) return afterWin;
  const loss = await performLoss(referee, transcriptOf(context, "report", "loss"));
  if (!loss) return pass();
  const ending = loss.game.rounds
    .slice(loss.expected.length - 2)
    .slice(0, 2)
    .map(({ reply }) => reply)
    .join("\n");
  return compareBox(context, loss, ending, (line) => /\p{L}/u.test(line));
}

function compareBox(
  context: CheckContext,
  performance: Performance,
  ending: string,
  isFree: (line: string) => boolean,
): Outcome {
  const { game, expected } = performance;
  const shown = beforeOffer(game, ending);
  const last = expected.length - 1;
  const printed = expected.map((_, at) =>
    at < last
      ? (turnsOf(game)[at] ?? { output: "" })
      : { output: (context.strict && splitAtReport(shown).report) || shown },
  );
  return compareWording(context, { ...performance, printed, excuses: (line, turn) => turn < last || isFree(line) });
}
