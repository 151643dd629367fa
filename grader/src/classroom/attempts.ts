import { type Due, isAfter } from "../core/result/due.ts";
import type { Note } from "../core/result/types.ts";
import { clockTime } from "../reports/numbers.ts";
import { someOf } from "./some-of.ts";
import type { Attempt } from "./types.ts";

export interface Choice {
  attempt?: Attempt;
  late: boolean;
  notes: Note[];
}

/** The latest attempt counts, or with a deadline the latest on time. The notes account for every other one. */
export function chooseAttempt(attempts: readonly Attempt[], due?: Due): Choice {
  const isLate = ({ time, late = false }: Attempt): boolean => (due && time ? isAfter(time, due) : late);
  const held = attempts.filter(({ withheld }) => !withheld);
  // An attempt that is only a comment does not replace a program.
  const withFiles = held.filter(({ entries }) => entries.length > 0);
  const attempt = (due && withFiles.findLast((one) => !isLate(one))) ?? withFiles.at(-1) ?? held.at(-1);
  if (!attempt) return { late: false, notes: [] };

  const notes: Note[] = [];
  const note = (kind: string, some: readonly Attempt[], message: string, review?: true): void => {
    if (some.length > 0) notes.push({ kind, message: `${message}: ${someOf(some.map(describe), 10)}.`, review });
  };
  const counts = `The attempt ${describe(attempt)} counts`;
  const later = held.slice(held.indexOf(attempt) + 1);
  note("resubmitted", held.slice(0, held.indexOf(attempt)), `${counts}. Earlier, and not graded`);
  note("late-attempt", later.filter(hasFiles), `${counts}. Late, and not graded`, true);
  note(
    "empty-attempt",
    later.filter((one) => !hasFiles(one)),
    `${counts}. Later, but without files`,
  );
  const withheld = attempts.filter((one) => one.withheld && one.time);
  const onTime = due && isLate(attempt) ? withheld.filter((one) => !isLate(one)) : [];
  if (onTime.length === 0) note("resubmitted", withheld, `${counts}. Other attempts are not in the download`);
  if (due && isLate(attempt)) {
    note("only-late", [attempt], "Nothing in the download was on time, so a late attempt was graded", true);
    note("withheld-attempt", onTime, "On time, but not in the download", true);
  }
  return { attempt, late: isLate(attempt), notes };
}

function hasFiles({ entries }: Attempt): boolean {
  return entries.length > 0;
}

function describe({ time, downloadName = "" }: Attempt): string {
  return time ? clockTime(time) : downloadName;
}
