import { type CheckContext, type Diagnosis, type Outcome, passForReview, skip } from "@hilo/grader";
import {
  blockedByNoSecret,
  compareWording,
  countdownsIn,
  diagnoses,
  evidenceOf,
  failIn,
  firstProblem,
  isAnotherPhasesLine,
  LIMIT,
  type Loss,
  loopingOf,
  lossesOf,
  performLoss,
  type Referee,
  replyOf,
  scoreIn,
  shapeOf,
  splitAtReport,
  transcriptOf,
  turnsOf,
  whyNoLongGame,
} from "@hilo/referee";
import { type Count, countdownOf } from "./counts.ts";
import { causes, found } from "./findings.ts";

export async function countdownIsRight(referee: Referee): Promise<Outcome> {
  const losses = await lossesOf(referee);
  if (!Array.isArray(losses)) return losses;
  if (losses.every((loss) => countdownOf(loss).counts.length === 0)) return skip(found.noCountdown);
  return firstProblem(losses, (loss) => {
    const { counts, isSure } = countdownOf(loss);
    const wrong = counts.find(({ used, left }) => used + left !== baseOf(loss));
    if (!wrong) return undefined;
    if (!isSure) {
      const doubt = found.mayBeCountdown(wrong.used, loss.limit - wrong.used, wrong.left);
      return passForReview(doubt, evidenceOf(loss.game, loss.setup.secret));
    }
    const cause = causeOf(counts, loss.limit);
    return failIn(loss.game, loss.setup, found.countdownWrong(wrong.used, loss.limit - wrong.used, wrong.left), cause);
  });
}

function causeOf(counts: readonly Count[], limit: number): Diagnosis | undefined {
  if (counts.some(({ left }) => Math.abs(left) > 1000)) return diagnoses["counter-uninitialised"];
  const errors = counts.map(({ used, left }) => used + left - limit);
  if (errors.every((error) => error === errors[0] && Math.abs(error) === 1)) return causes["countdown-off-by-one"];
  if (counts.length < 2) return undefined;
  return counts.every(({ used, left }) => Math.abs(left - used) <= 1) ? causes["countdown-counts-up"] : undefined;
}

/** A program with a wrong limit may count down from its own or from seven: `limit.seven` has charged the difference. */
function baseOf(loss: Loss): number {
  const [first] = countdownOf(loss).counts;
  return first && first.used + first.left === LIMIT ? LIMIT : loss.limit;
}

export async function lossIsExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  const hidden = await whyNoLongGame(referee);
  if (hidden) return hidden;
  const losses = await lossesOf(referee);
  const base = Array.isArray(losses) && losses[0] ? baseOf(losses[0]) : undefined;
  const performance = await performLoss(referee, transcriptOf(context, "limit", "loss"), base);
  if (!performance) return blockedByNoSecret(referee);
  const printed = turnsOf(performance.game).map((turn, at, { length }) => {
    if (at === 0) return { output: "" };
    return { output: context.strict && at === length - 1 ? splitAtReport(turn.output).answer : turn.output };
  });
  // What every wrong guess gets is marked in phases 2 and 3.
  const usual = new Set(
    (await loopingOf(referee)).trials.flatMap(({ game }) => replyOf(game).split("\n")).map(shapeOf),
  );
  const excuses = (line: string) =>
    countdownsIn(line).length === 0 &&
    (usual.has(shapeOf(line)) || scoreIn(line) !== undefined || isAnotherPhasesLine(context, "limit", line));
  return compareWording(context, { ...performance, printed, excuses });
}
