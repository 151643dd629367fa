import type { GradeOptions } from "../course/grade-options.ts";
import type { CheckResult, Fix, PhaseResult, Result, SubmissionResult } from "./types.ts";

export function resultHeader({
  course,
  seed,
  runtime,
  strict,
  locale,
  phases,
}: GradeOptions): Omit<Result, "submissions"> {
  return {
    schemaVersion: 1,
    course: course.id,
    seed,
    sandbox: runtime.sandbox,
    strict,
    locale,
    phases: phases.map(({ id }) => id),
  };
}

/** Whether it passed every required phase that was graded. */
export function passed({ score, phases }: SubmissionResult): boolean {
  return score !== null && phases.length > 0 && phases.every((phase) => phase.passed || phase.optional);
}

/** The one thing to fix next: the earliest check that failed, or else the earliest that was blocked. */
export function firstFailure({ phases }: SubmissionResult): { phase: PhaseResult; check: CheckResult } | undefined {
  const lost = phases.flatMap((phase) => phase.checks.filter(losesPoints).map((check) => ({ phase, check })));
  return lost.find(({ check }) => check.status === "fail") ?? lost[0];
}

/** The one edit that was proved for a submission, if any was. */
export function fixOf({ problem, phases }: SubmissionResult): Fix | undefined {
  return problem?.fix ?? phases.flatMap(({ checks }) => checks).find(({ fix }) => fix)?.fix;
}

export function needsReview({ status, phases, notes = [] }: SubmissionResult): boolean {
  const doubtful = ({ review, override }: CheckResult) => (override ? override.stale : review);
  return (
    status !== "graded" || notes.some(({ review }) => review) || phases.some(({ checks }) => checks.some(doubtful))
  );
}

/** Works the totals out again from the checks' points. */
export function retotal(submission: SubmissionResult): SubmissionResult {
  if (submission.phases.length === 0) return submission;
  const phases = submission.phases.map(totalPhase);
  return { ...submission, phases, score: sum(phases.map(({ score }) => score)) };
}

export function totalPhase({ checks, ...phase }: Omit<PhaseResult, "passed" | "score" | "maxScore">): PhaseResult {
  const score = sum(checks.map(({ points }) => points));
  return {
    ...phase,
    passed: !checks.some(losesPoints),
    score,
    maxScore: sum(checks.map(({ maxPoints }) => maxPoints)),
    checks,
  };
}

/** Rounds away the binary error of points such as 0.1. */
export function sum(points: readonly number[]): number {
  return Math.round(points.reduce((total, each) => total + each, 0) * 1e6) / 1e6;
}

const losesPoints = ({ points, maxPoints }: CheckResult): boolean => points < maxPoints;
