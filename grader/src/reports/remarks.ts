import { passed } from "../core/result/summary.ts";
import type { CheckResult, PhaseResult, Result, SubmissionResult } from "../core/result/types.ts";
import { type Locale, render, type Text } from "../core/text/catalogue.ts";
import { printableLine } from "../core/text/printable.ts";
import { figure } from "./numbers.ts";
import { words } from "./words.ts";

/** The submission, unless the result is of a class. */
export function soleSubmission({ submissions, shard }: Result, isClass = false): SubmissionResult | undefined {
  return submissions.length === 1 && !isClass && !shard ? submissions[0] : undefined;
}

/** One student's result for each phase that anyone was graded on, as the heads of a table's columns. */
export function phasesOf({ phases, submissions }: Result): PhaseResult[] {
  const graded = submissions.flatMap((submission) => submission.phases);
  return phases.flatMap((id) => graded.find((phase) => phase.id === id) ?? []);
}

export function standing(phase: PhaseResult): "passed" | "optional" | "failed" {
  if (phase.passed) return "passed";
  return phase.optional ? "optional" : "failed";
}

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
    ...(submission.override?.stale || submission.chosenFile?.stale ? [render(words.staleDecision, locale)] : []),
    ...(submission.notes ?? []).filter(({ review }) => review).map(({ message }) => message),
  ];
}

/** What a person should know, but need not act on. */
export function otherRemarks(submission: SubmissionResult, locale: Locale): string[] {
  const { late, override, chosenFile, score } = submission;
  const decisions = [
    ...(late ? [words.late] : []),
    ...(chosenFile ? [words.chosenFile(printableLine(chosenFile.path), chosenFile.reason)] : []),
    ...(override && score !== null ? [words.totalSet(figure(score), override.reason)] : []),
  ];
  return [
    ...decisions.map((decision) => render(decision, locale)),
    ...checksOf(submission).flatMap((check) => overrideRemark(check, locale) ?? []),
    ...(submission.notes ?? []).filter(({ review }) => !review).map(({ message }) => message),
  ];
}

export function overrideRemark({ id, points, override }: CheckResult, locale: Locale): string | undefined {
  if (!override) return undefined;
  return render(words.override(id, figure(override.originalPoints), figure(points), override.reason), locale);
}

export function classSummary({ submissions, locale }: Result): string {
  const scores = submissions.flatMap(({ score }) => score ?? []);
  const total = scores.reduce((sum, score) => sum + score, 0);
  const sentences = [
    words.classSummary(submissions.filter(passed).length, submissions.length),
    ...(scores.length > 0 ? [words.average(figure(Math.round((total / scores.length) * 10) / 10))] : []),
    ...(scores.length < submissions.length ? [words.unscored(submissions.length - scores.length)] : []),
  ];
  return sentences.map((sentence) => render(sentence, locale)).join(" ");
}

/** One missing semicolon is a zero, so whatever was not graded is listed too. */
export function reasonsToReview(submission: SubmissionResult, locale: Locale): string[] {
  const { problem } = submission;
  const place = problem?.file && problem.line ? ` (${printableLine(problem.file)}:${problem.line})` : "";
  return [...(problem ? [problem.message + place] : []), ...reviewRemarks(submission, locale)];
}

export function isAbsent({ problem }: SubmissionResult): boolean {
  return problem?.diagnosis === "not-submitted";
}

export function statusOf(submission: SubmissionResult): Text {
  return isAbsent(submission) ? words.absent : words.statuses[submission.status];
}
