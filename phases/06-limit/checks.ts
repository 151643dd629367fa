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
  const countdowns = losses.map((loss) => ({ loss, ...countdownOf(loss) }));
  if (countdowns.every(({ counts }) => counts.length === 0)) return skip(found.noCountdown);
  return firstProblem(countdowns, ({ loss, counts, isSure }) => {
    const base = baseOf(counts, loss.limit);
    const wrong = counts.find(({ used, left }) => used + left !== base);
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
function baseOf([first]: readonly Count[], limit: number): number {
  return first && first.used + first.left === LIMIT ? LIMIT : limit;
}

export async function lossIsExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  const hidden = await whyNoLongGame(referee);
  if (hidden) return hidden;
  const losses = await lossesOf(referee);
  const [loss] = Array.isArray(losses) ? losses : [];
  const base = loss && baseOf(countdownOf(loss).counts, loss.limit);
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
