import { UserError } from "../core/errors.ts";
import type { Result, SubmissionResult } from "../core/result/types.ts";
import { type Locale, render } from "../core/text/catalogue.ts";
import { checkFormatFits } from "./formats.ts";
import { renderStepSummary } from "./github/step-summary.ts";
import { toJson } from "./json.ts";
import { checkDetails, problemDetails } from "./plain-text.ts";
import { costsPoints, isFreeAdvice } from "./remarks.ts";
import { words } from "./words.ts";

type Variables = Readonly<Record<string, string | undefined>>;

/** Classroom 50's result.json. Its scores are whole numbers, and none may be above its maximum. */
export function renderClassroom50(result: Result, env: Variables, now: Date, committedAt?: string): string {
  checkFormatFits("classroom50", result.submissions.length);
  const submission = result.submissions[0] as SubmissionResult;
  if (submission.score === null) {
    // The format cannot leave a score out. Its runner takes a failed exit to mean that nothing was graded.
    const noScore = render(words.noScore, result.locale);
    throw new UserError([submission.problem?.message, noScore].filter(Boolean).join(" "));
  }
  const maximum = Math.round(result.outOf ?? submission.maxScore);
  return toJson({
    schema: "classroom50/result/v1",
    classroom: env.CLASSROOM ?? "",
    assignment: env.ASSIGNMENT ?? "",
    submission: env.SUBMISSION_TAG ?? "",
    commit: env.COMMIT_URL ?? "",
    release: env.RELEASE_URL ?? "",
    review: env.REVIEW_URL || (env.COMMIT_URL ?? ""),
    // The commit's date, so that grading it again never makes it late.
    datetime: inSeconds(committedAt ?? now.toISOString()),
    graded_at: inSeconds(now.toISOString()),
    score: Math.min(Math.round(submission.scaledScore ?? submission.score), maximum),
    "max-score": maximum,
    tests: testsOf(submission, result.locale),
  });
}

/** release-body.md, which is all that the student is shown. GitHub refuses a release's text past 125,000 characters. */
export function renderReleaseBody(result: Result): string {
  return renderStepSummary(result, false, 120_000);
}

function inSeconds(time: string): string {
  return time.replace(/\.\d+Z$/, "Z");
}

function testsOf({ phases, problem, status, maxScore }: SubmissionResult, locale: Locale): object[] {
  if (phases.length === 0) {
    const output = problem && problemDetails(problem, locale);
    const name = render(words.statuses[status], locale);
    return [{ "test-name": name, passed: false, score: 0, "max-score": Math.round(maxScore), output }];
  }
  // One test that has not passed marks the whole submission as failing, which advice and optional work must not do.
  return phases
    .flatMap(({ checks, optional }) =>
      checks.filter((check) => !isFreeAdvice(check) && !(optional && costsPoints(check))),
    )
    .map((check) => ({
      "test-name": `${check.id}: ${check.title}`,
      passed: !costsPoints(check),
      score: Math.round(Math.min(check.points, check.maxPoints)),
      "max-score": Math.round(check.maxPoints),
      output: checkDetails(check, locale) || undefined,
    }));
}
