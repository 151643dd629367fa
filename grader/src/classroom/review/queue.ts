import { isAbsent } from "../../core/result/marks.ts";
import { firstFailure } from "../../core/result/summary.ts";
import type { Result, SubmissionResult } from "../../core/result/types.ts";
import { doubtsAbout } from "../../reports/html/review.ts";

/** The places in `submissions` of those with something to decide. */
export function queueOf({ submissions, locale }: Result): number[] {
  return submissions.flatMap((submission, at) => (doubtsAbout(submission, locale).length > 0 ? at : []));
}

/** The others whom a decision on this student can cover. Accepting closes all of a student's findings, so all must agree. */
export function alikeWith(submission: SubmissionResult, { submissions, locale }: Result): SubmissionResult[] {
  const findingOf = (one: SubmissionResult): string => {
    const keys = doubtsAbout(one, locale).map(({ key }) => key);
    const { id, diagnosis } = firstFailure(one)?.check ?? {};
    // With no more than the rubric in doubt, the finding is the first thing that went wrong.
    const fault = keys.every((key) => key.startsWith("rubric.")) ? [one.problem?.diagnosis, id, diagnosis] : [];
    return JSON.stringify([keys, fault, isAbsent(one)]);
  };
  const finding = findingOf(submission);
  return submissions.filter((one) => one !== submission && findingOf(one) === finding);
}
