import { daysAfter } from "../../core/result/due.ts";
import { checksScore, withScore } from "../../core/result/marks.ts";
import { sum, totalPhase } from "../../core/result/summary.ts";
import type { CheckResult, Lateness, Note, RubricMark, SubmissionResult } from "../../core/result/types.ts";
import { figure } from "../../reports/numbers.ts";
import { type DraftNote, doubt, inLocale, say } from "../notes.ts";
import { type Override, subjectOf } from "../sheets/overrides.ts";
import type { Scheme } from "./scheme.ts";

/** The notes that `decided` writes. */
const ownKinds = new Set(["unused-override", "hidden-by-total", "late-unknown"]);
const aboutLateness = new Set(["only-late", "late-attempt", "withheld-attempt", "unread-history", "undated"]);
/** Setting a mark does not say whose it is. */
const aboutIdentity = new Set([
  "not-on-roster",
  "shared-roster-row",
  "matched-by-name",
  "repeated-name",
  "no-submitter",
  "stray",
]);

/** One student's result under the instructor's decisions. A stale one still counts, and is flagged. */
export function decided(graded: SubmissionResult, written: readonly Override[], scheme: Scheme): SubmissionResult {
  // Work that has changed since it was accepted needs another look.
  const accept = written.find((one) => "accept" in one && !one.stale);
  const overrides = accept ? written.map((one) => ({ ...one, stale: undefined })) : written;
  const total = overrides.find((one) => "total" in one);
  const late = overrides.find((one) => "late" in one);
  const file = overrides.find((one) => "file" in one);
  const comments = overrides.flatMap((one) => ("comment" in one ? { text: one.reason, stale: one.stale } : []));
  const isChosen = file && graded.chosenFile?.path === file.file;
  const penalty = penaltyOf(graded, late, scheme);
  const result = withScore(
    {
      ...graded,
      maxScore: sum([graded.maxScore, ...scheme.rubric.map(({ points }) => points)]),
      phases: phasesUnder(graded, overrides, scheme, Boolean(accept ?? total)),
      chosenFile: isChosen ? { path: file.file, reason: file.reason, stale: file.stale } : graded.chosenFile,
      rubric: scheme.rubric.length > 0 ? rubricUnder(overrides, scheme) : undefined,
      comments: comments.length > 0 ? comments : undefined,
      accepted: accept && { reason: accept.reason },
    },
    { penalty, total: total && { ...total, score: total.total }, outOf: scheme.outOf },
  );

  const ofPoints = overrides.filter((one) => "points" in one);
  const hidden = total ? [...ofPoints, ...(late ? [late] : [])] : [];
  const own: (DraftNote | false | undefined)[] = [
    result.score === null && ofPoints.length > 0 && doubt("unused-override", say.decisions.needsMark),
    file && !isChosen && doubt("unused-override", say.decisions[file.stale ? "fileGone" : "fileWaits"](file.file)),
    graded.late && scheme.late && !penalty && !late && doubt("late-unknown", say.decisions.lateUnknown),
    total && hidden.length > 0 && hiddenNote(total.total, hidden, result),
  ];
  const isClosed = ({ kind }: Note): boolean => {
    // An appeal that is written after the accept has not been seen with it.
    if (kind === "hidden-by-total") return [total, ...hidden].every((one) => (one?.line ?? 0) < (accept?.line ?? 0));
    return Boolean(accept || (total && !aboutIdentity.has(kind)) || (late && aboutLateness.has(kind)));
  };
  const notes = [...(graded.notes ?? []), ...own.flatMap((note) => (note ? inLocale(note, scheme.locale) : []))];
  return { ...result, notes: notes.length > 0 ? notes.map((one) => (isClosed(one) ? closed(one) : one)) : undefined };
}

/** The result as it was before `decided`, so that a review can decide again without grading again. */
export function undecided(submission: SubmissionResult): SubmissionResult {
  const { rubric = [], comments, accepted, lateness, override, scaledScore, ...rest } = submission;
  const original = ({ override, ...check }: CheckResult): CheckResult =>
    reopened({ ...check, points: override?.originalPoints ?? check.points });
  const played = rest.status === "graded" ? rest.phases : [];
  const graded = {
    ...rest,
    maxScore: sum([rest.maxScore, ...rubric.map(({ maxPoints }) => -maxPoints)]),
    phases: played.map((phase) => totalPhase({ ...phase, checks: phase.checks.map(original) })),
    chosenFile: rest.chosenFile && { path: rest.chosenFile.path, reason: "" },
    notes: rest.notes?.filter(({ kind }) => !ownKinds.has(kind)).map(reopened),
  };
  return { ...graded, score: checksScore(graded) };
}

type Doubtful = Pick<Note, "review" | "reviewed">;

export function closed<Item extends Doubtful>(item: Item): Item {
  return item.review ? { ...item, review: undefined, reviewed: true } : item;
}

function reopened<Item extends Doubtful>(item: Item): Item {
  return item.reviewed ? { ...item, review: true, reviewed: undefined } : item;
}

function phasesUnder(
  { phases, score }: SubmissionResult,
  overrides: readonly Override[],
  scheme: Scheme,
  closesAll: boolean,
): SubmissionResult["phases"] {
  const ofChecks = overrides.filter((one) => "check" in one);
  const under = (check: CheckResult): CheckResult => {
    const row = ofChecks.find((one) => one.check === check.id);
    if (!row) return closesAll ? closed(check) : check;
    const { points, reason, stale } = row;
    return { ...closed(check), points, override: { reason, originalPoints: check.points, stale } };
  };
  const needsBlanks = phases.length === 0 && score !== null && ofChecks.length > 0;
  return (needsBlanks ? scheme.phases : phases).map((phase) =>
    totalPhase({ ...phase, checks: phase.checks.map(under) }),
  );
}

function rubricUnder(overrides: readonly Override[], { rubric }: Scheme): RubricMark[] {
  const rows = overrides.filter((one) => "rubric" in one);
  return rubric.map(({ id, title, points: maxPoints }) => {
    const { points = null, reason, stale } = rows.find((one) => one.rubric === id) ?? {};
    return { id, title, points, maxPoints, reason: reason || undefined, stale };
  });
}

function penaltyOf(
  { late: isLate, student, attempts = [] }: SubmissionResult,
  row: (Override & { late: number }) | undefined,
  { due, late }: Scheme,
): Omit<Lateness, "scoreBefore"> | undefined {
  const days = isLate && due && student?.submittedAt ? daysAfter(student.submittedAt, due) : undefined;
  // The row is about the late attempts, where there are some. Otherwise the instructor knows more than the download.
  if (row && (isLate || !attempts.some((one) => one.late))) {
    return { days, percent: row.late, override: { reason: row.reason } };
  }
  if (!late || days === undefined) return undefined;
  return { days, percent: Math.min(sum([days * late.percentPerDay]), late.mostPercent ?? 100) };
}

function hiddenNote(total: number, hidden: readonly Override[], { override }: SubmissionResult): DraftNote {
  const without = typeof override?.originalScore === "number" ? figure(override.originalScore) : "–";
  return doubt(
    "hidden-by-total",
    say.decisions.hiddenByTotal(figure(total), hidden.map(subjectOf).join(", "), without),
  );
}
