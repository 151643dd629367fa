import type { CheckResult, SubmissionResult } from "../result/types.ts";
import { type Locale, render } from "../text/catalogue.ts";
import { printableLine } from "../text/printable.ts";
import { figure } from "./numbers.ts";
import { words } from "./words.ts";

export function checksOf(submission: SubmissionResult): CheckResult[] {
  return submission.phases.flatMap(({ checks }) => checks);
}

/** Advice that the instructor has given points to counts like any other check. */
export function isFreeAdvice(check: CheckResult): boolean {
  return check.kind === "advice" && check.maxPoints === 0;
}

/** A failed or blocked check whose points the instructor has not given back. */
export function costsPoints(check: CheckResult): boolean {
  return check.points < check.maxPoints;
}

/** Two students can share a name, so the id always shows. */
export function nameOf({ id, student }: SubmissionResult): string {
  return printableLine(student?.name && !id.includes(student.name) ? `${student.name} (${id})` : id);
}

/** What a person should look at in a submission that was graded. */
export function reviewRemarks(submission: SubmissionResult, locale: Locale): string[] {
  return [
    ...checksOf(submission).flatMap(({ id, title, message, review, override }) => [
      ...(review ? [`${id}: ${message ?? title}`] : []),
      ...(override?.stale ? [render(words.staleOverride(id), locale)] : []),
    ]),
    ...(submission.notes ?? []).filter(({ review }) => review).map(({ message }) => message),
  ];
}

/** What a person should know, but need not act on. */
export function otherRemarks(submission: SubmissionResult, locale: Locale): string[] {
  return [
    ...(submission.late ? [render(words.late, locale)] : []),
    ...checksOf(submission).flatMap((check) => overrideRemark(check, locale) ?? []),
    ...(submission.notes ?? []).filter(({ review }) => !review).map(({ message }) => message),
  ];
}

export function overrideRemark({ id, points, override }: CheckResult, locale: Locale): string | undefined {
  if (!override) return undefined;
  return render(words.override(id, figure(override.originalPoints), figure(points), override.reason), locale);
}
