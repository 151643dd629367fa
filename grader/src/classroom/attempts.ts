import { isAfter } from "../core/result/due.ts";
import type { SubmissionResult } from "../core/result/types.ts";
import type { Text } from "../core/text/catalogue.ts";
import { clockTime, figure } from "../reports/numbers.ts";
import { type DraftNote, doubt, listOf, remark, say } from "./notes.ts";
import type { Scheme } from "./overrides/scheme.ts";
import type { Override } from "./sheets/overrides.ts";
import type { Attempt } from "./types.ts";

export type Deadline = Pick<Scheme, "due" | "late">;

export function isLate({ time, late = false }: Attempt, deadline: Deadline): boolean {
  return deadline.due && time ? isAfter(time, deadline.due, deadline.late?.graceMinutes) : late;
}

/** The latest attempt, or with a deadline the latest on time. */
export function chooseAttempt(attempts: readonly Attempt[], deadline: Deadline = {}): Attempt | undefined {
  const held = attempts.filter(({ withheld }) => !withheld);
  // An attempt that is only a comment does not replace a program.
  const withFiles = held.filter(hasFiles);
  return (deadline.due && withFiles.findLast((one) => !isLate(one, deadline))) ?? withFiles.at(-1) ?? held.at(-1);
}

/** The attempts to grade: one, or every one where lateness has a price, since the best after it counts. */
export function contendersAmong(
  attempts: readonly Attempt[],
  deadline: Deadline,
  overrides: readonly Override[] = [],
): Attempt[] {
  const withFiles = attempts.filter(hasFiles);
  const hasPrice = (deadline.due && deadline.late) || overrides.some((one) => "late" in one);
  const usual = chooseAttempt(attempts, deadline);
  return hasPrice && withFiles.length > 0 ? withFiles : usual ? [usual] : [];
}

/** Accounts for every attempt but the one that counts. `graded` has the contenders' scores, if there were several. */
export function attemptNotes(
  attempts: readonly Attempt[],
  counted: Attempt,
  deadline: Deadline,
  graded: SubmissionResult["attempts"],
): DraftNote[] {
  const one = describe(counted);
  const about = (some: readonly Attempt[], note: (others: string) => DraftNote): DraftNote[] =>
    some.length > 0 ? [note(listOf(some.map(describe), 10))] : [];
  const others = (kind: string, some: readonly Attempt[], text: (one: string, others: string) => Text, make = remark) =>
    about(some, (names) => make(kind, text(one, names)));
  const held = attempts.filter(({ withheld }) => !withheld);
  const withFiles = held.filter(hasFiles);
  const later = held.slice(held.indexOf(counted) + 1);
  const withheld = attempts.filter((other) => other.withheld && other.time);
  const isOnlyLate = deadline.due && isLate(counted, deadline) && withFiles.every((other) => isLate(other, deadline));
  const onTime = isOnlyLate ? withheld.filter((other) => !isLate(other, deadline)) : [];
  const scores = graded?.map(({ score }, at) => `${describe(withFiles[at])} (${score === null ? "–" : figure(score)})`);
  const unmarked = withFiles.filter((other, at) => other !== counted && graded?.[at]?.score === null);
  const undated = deadline.due || held.length > 1 ? held.filter(({ hasUnreadTime }) => hasUnreadTime) : [];
  return [
    ...(scores
      ? [remark("best-attempt", say.attempts.best(one, listOf(scores, 10)))]
      : [
          ...others("resubmitted", held.slice(0, held.indexOf(counted)), say.attempts.earlier),
          ...others("late-attempt", later.filter(hasFiles), say.attempts.late, doubt),
        ]),
    ...others("unmarked-attempt", unmarked, say.attempts.unmarked, doubt),
    ...others(
      "empty-attempt",
      later.filter((other) => !hasFiles(other)),
      say.attempts.empty,
    ),
    ...others("resubmitted", onTime.length > 0 ? [] : withheld, say.attempts.missing),
    // Where lateness has a price, there is nothing left to decide.
    ...(isOnlyLate && !deadline.late ? [doubt("only-late", say.attempts.onlyLate(one))] : []),
    ...about(onTime, (names) => doubt("withheld-attempt", say.attempts.onTimeMissing(names))),
    ...about(undated, (names) => doubt("undated", say.attempts.undated(names))),
  ];
}

function hasFiles({ entries }: Attempt): boolean {
  return entries.length > 0;
}

function describe(attempt: Attempt | undefined): string {
  return attempt?.time ? clockTime(attempt.time) : (attempt?.downloadName ?? "");
}
