import { sum } from "./summary.ts";
import type { Lateness, Result, SubmissionResult } from "./types.ts";

export function isAbsent({ problem }: SubmissionResult): boolean {
  return problem?.diagnosis === "not-submitted";
}

/** A total is the last word, so it needs no rubric. */
export function awaitsRubric(submission: SubmissionResult): boolean {
  const { rubric = [], override } = submission;
  return !override && !isAbsent(submission) && rubric.some(({ points }) => points === null);
}

/** Their name is on no submission, but that of a group of theirs may be. */
export function mayBeInGroup({ notes = [], override }: SubmissionResult): boolean {
  return !override && notes.some(({ kind }) => kind === "maybe-in-group");
}

/** The score so far, but for a 0 that may not be theirs. */
export function shownScore(submission: SubmissionResult): number | null {
  return mayBeInGroup(submission) ? null : submission.score;
}

/** The score, if it is ready for a gradebook. */
export function finalScore(submission: SubmissionResult): number | null {
  return awaitsRubric(submission) ? null : shownScore(submission);
}

/** The same, scaled where `--out-of` asks. */
export function markOf(submission: SubmissionResult): number | null {
  return finalScore(submission) === null ? null : (submission.scaledScore ?? submission.score);
}

/** What the checks give, before the rubric, the penalty and a total. */
export function checksScore({ phases, status }: SubmissionResult): number | null {
  if (phases.length > 0) return sum(phases.map(({ score }) => score));
  return status === "ambiguous" || status === "error" ? null : 0;
}

interface Terms {
  penalty?: Omit<Lateness, "scoreBefore">;
  total?: { score: number; reason: string; stale?: boolean };
  outOf?: number;
}

/** Works the score out: the checks and the rubric, less the penalty, unless a total stands in their place. */
export function withScore(submission: SubmissionResult, { penalty, total, outOf }: Terms): SubmissionResult {
  const { rubric = [], maxScore } = submission;
  const automatic = checksScore(submission);
  const earned = automatic === null ? null : sum([automatic, ...rubric.map(({ points }) => points ?? 0)]);
  const after = earned !== null && penalty?.percent ? Math.round(earned * (100 - penalty.percent)) / 100 : earned;
  const score = total ? total.score : after;
  const scaled = (most: number): number | null =>
    score === null ? null : Math.min(most, Math.round((score * most * 100) / maxScore) / 100);
  return {
    ...submission,
    score,
    lateness: penalty && earned !== null && !total ? { ...penalty, scoreBefore: earned } : undefined,
    override: total && { reason: total.reason, originalScore: after, stale: total.stale },
    scaledScore: outOf === undefined ? undefined : scaled(outOf),
  };
}

/** For the formats that a student's own CI run prints, which nobody marks by hand. */
export function withoutRubric(result: Result): Result {
  const submissions = result.submissions.map(({ rubric, ...submission }) => {
    if (!rubric) return submission;
    const { lateness, override, score } = submission;
    const maxScore = sum([submission.maxScore, ...rubric.map(({ maxPoints }) => -maxPoints)]);
    const total = override && { ...override, score: Math.min(score ?? 0, maxScore) };
    return withScore({ ...submission, maxScore }, { penalty: lateness, total, outOf: result.outOf });
  });
  return { ...result, submissions };
}
