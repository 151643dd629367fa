import { awaitsRubric, isAbsent, shownScore } from "../core/result/marks.ts";
import { passed } from "../core/result/summary.ts";
import type { CheckResult, Lateness, PhaseResult, Result, SubmissionResult } from "../core/result/types.ts";
import { type Locale, render, type Text } from "../core/text/catalogue.ts";
import { printableLine } from "../core/text/printable.ts";
import { figure, fraction } from "./numbers.ts";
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

/** Something that a person should look at, and has not decided yet. */
export interface Finding {
  /** Equal for those that one decision can cover. */
  key: string;
  message: string;
}

/** One missing semicolon is a zero, so whatever was not graded is a finding too, until someone has decided on it. */
export function findingsOf(submission: SubmissionResult, locale: Locale): Finding[] {
  const { problem, accepted, override } = submission;
  const isDecided = accepted || override || checksOf(submission).some((check) => check.override);
  if (!problem || isDecided) return doubtsOf(submission, locale);
  const place = problem.file && problem.line ? ` (${printableLine(problem.file)}:${problem.line})` : "";
  const key = `${problem.diagnosis} ${problem.explanation ?? problem.message}`;
  return [{ key, message: problem.message + place }, ...doubtsOf(submission, locale)];
}

function doubtsOf(submission: SubmissionResult, locale: Locale): Finding[] {
  const { override, chosenFile, rubric = [], comments = [], notes = [] } = submission;
  const found = (key: string, text: Text): Finding => ({ key, message: render(text, locale) });
  const unmarked = awaitsRubric(submission) ? rubric.filter(({ points }) => points === null) : [];
  return [
    ...checksOf(submission).flatMap(({ id, title, message = title, diagnosis, review, override }) => [
      ...(review ? [found(`${id} ${diagnosis ?? message}`, `${id}: ${message}`)] : []),
      ...(override?.stale ? [found(`stale ${id}`, words.staleOverride(id))] : []),
    ]),
    ...([override, chosenFile, ...rubric, ...comments].some((one) => one?.stale)
      ? [found("stale", words.staleDecision)]
      : []),
    ...notes.filter(({ review }) => review).map(({ kind, message }) => found(kind, message)),
    ...unmarked.map(({ id, title }) => found(`rubric.${id}`, words.unmarked(title, `rubric.${id}`))),
  ];
}

/** What a person should look at in a submission that was graded. */
export function reviewRemarks(submission: SubmissionResult, locale: Locale): string[] {
  return doubtsOf(submission, locale).map(({ message }) => message);
}

/** What a person should know, but need not act on. */
export function otherRemarks(submission: SubmissionResult, locale: Locale): string[] {
  const { late, lateness, override, chosenFile, score, rubric = [], comments = [] } = submission;
  const decisions = [
    ...(late ? [words.late] : []),
    ...(chosenFile ? [words.chosenFile(printableLine(chosenFile.path), chosenFile.reason)] : []),
    ...rubric.flatMap(({ title, points, maxPoints, reason = "" }) =>
      points === null ? [] : words.marked(title, fraction(points, maxPoints), reason),
    ),
    ...(lateness ? [latenessRemark(lateness)] : []),
    ...(override && score !== null ? [words.totalSet(figure(score), override.reason)] : []),
    ...comments.map(({ text }) => words.comment(text)),
  ];
  return [
    ...decisions.map((decision) => render(decision, locale)),
    ...checksOf(submission).flatMap((check) => overrideRemark(check, locale) ?? []),
    ...plainNotes(submission),
  ];
}

export function plainNotes({ notes = [] }: SubmissionResult): string[] {
  return notes.flatMap(({ review, reviewed, message }) => (review || reviewed ? [] : message));
}

export function latenessRemark({ days = 0, percent, scoreBefore, override }: Lateness): Text {
  if (!override) return words.penalty(days, figure(percent), figure(scoreBefore));
  return percent === 0
    ? words.extension(override.reason)
    : words.penaltySet(figure(percent), figure(scoreBefore), override.reason);
}

export function overrideRemark({ id, points, override }: CheckResult, locale: Locale): string | undefined {
  if (!override) return undefined;
  return render(words.override(id, figure(override.originalPoints), figure(points), override.reason), locale);
}

export function classSummary({ submissions, locale }: Result): string {
  const scores = submissions.flatMap((one) => shownScore(one) ?? []);
  const total = scores.reduce((sum, score) => sum + score, 0);
  const sentences = [
    words.classSummary(submissions.filter(passed).length, submissions.length),
    ...(scores.length > 0 ? [words.average(figure(Math.round((total / scores.length) * 10) / 10))] : []),
    ...(scores.length < submissions.length ? [words.unscored(submissions.length - scores.length)] : []),
  ];
  return sentences.map((sentence) => render(sentence, locale)).join(" ");
}

export function reasonsToReview(submission: SubmissionResult, locale: Locale): string[] {
  return findingsOf(submission, locale).map(({ message }) => message);
}

export function statusOf(submission: SubmissionResult): Text {
  return isAbsent(submission) ? words.absent : words.statuses[submission.status];
}
