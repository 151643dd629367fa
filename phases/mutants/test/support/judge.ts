import { checksOf, gradeText } from "@hilo/grader/testing";
import { guess } from "@hilo/guess";
import { thinking } from "@hilo/thinking";
import { veryClose } from "@hilo/very-close";

const courses = { guess, thinking, "very-close": veryClose };

const phaseOf = (id) => id.split(".")[0];
const isAmong = (patterns, { id }) => patterns.some((one) => one === id || one === `${phaseOf(id)}.*`);

/** Grades a mutant, and sets the marks against what its edit calls for. Wording neither catches nor wrongs one. */
export async function judge(mutant, overrides = {}) {
  const course = courses[mutant.course];
  const phases = course.phases.slice(0, mutant.phase);
  const result = await gradeText(course, { [mutant.file]: mutant.source }, { phases, ...overrides });
  const { status, problem } = result;
  const checks = status === "graded" ? Object.values(checksOf(result)) : [];
  const lost = checks.filter(({ kind, points, maxPoints }) => kind !== "wording" && points < maxPoints);
  const isInPhase = ({ id }) => mutant.charge.some((one) => phaseOf(one) === phaseOf(id));
  const failed = lost.filter((check) => check.status === "fail");
  // A function's own check may fail along with the behaviour that it implements.
  const isPermitted = (check) =>
    mutant.kind === "faulty" && (isInPhase(check) || isAmong(mutant.mayLose, check) || check.kind !== "behaviour");
  return {
    ungraded: status === "graded" ? undefined : `${status}: ${problem?.message} ${problem?.toolOutput ?? ""}`,
    lost,
    isCaught: failed.some(isInPhase),
    isCaughtByItsCheck: failed.some((check) => isAmong(mutant.charge, check)),
    unfair: lost.filter((check) => !isPermitted(check)),
    isForReview: checks.some(({ review }) => review),
  };
}

/** What is wrong with a mutant's marks, if anything. */
export function missesOf(mutant, { ungraded, isCaught, isCaughtByItsCheck, unfair }) {
  if (ungraded) return [`NO MARK (${ungraded})`];
  const isFaulty = mutant.kind === "faulty";
  return [
    isFaulty && !isCaught && "NOT CAUGHT",
    isCaught && !isCaughtByItsCheck && "CAUGHT BY ANOTHER CHECK",
    unfair.length > 0 && `${isFaulty ? "ALSO CHARGED" : "LOST"} ${unfair.map(({ id }) => id).join(", ")}`,
  ].filter(Boolean);
}

export function describeMiss(mutant, verdict) {
  return [
    `${mutant.name}: ${missesOf(mutant, verdict).join("; ")}`,
    `  expected: ${mutant.charge.join(" or ") || "no loss"}, with --phase ${mutant.phase}`,
    ...verdict.lost.map(({ id, status, message = "" }) => `  ${status} ${id}: ${message.replace(/\s+/g, " ")}`),
  ].join("\n");
}
