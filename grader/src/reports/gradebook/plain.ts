import { finalScore, markOf } from "../../core/result/marks.ts";
import type { Result, SubmissionResult } from "../../core/result/types.ts";
import { printableLine, spellOut } from "../../core/text/printable.ts";
import { disarmCommands } from "../ci-log.ts";
import { otherRemarks, reasonsToReview } from "../remarks.ts";
import { type Cell, toCsv } from "./csv.ts";

/** One row for each student, and for each member of a group whom the roster names. Where there is no score the cells are empty, never 0. */
export function renderGradebook({ submissions, phases, outOf, locale }: Result): string {
  const columns: [string, (submission: SubmissionResult) => Cell][] = [
    ["id", ({ id }) => id],
    ["name", ({ student }) => student?.name],
    ["email", ({ student }) => student?.email],
    ["lms_id", ({ student }) => student?.lmsId],
    ["status", ({ status }) => status],
    ["score", finalScore],
    ["max_score", ({ maxScore }) => maxScore],
  ];
  if (outOf !== undefined) columns.push(["scaled_score", markOf], ["out_of", () => outOf]);
  // The prefix keeps a phase called "score" apart from the total.
  for (const id of phases) columns.push([`phase_${id}`, (one) => one.phases.find((phase) => phase.id === id)?.score]);
  for (const { id } of submissions[0]?.rubric ?? []) {
    columns.push([`rubric_${id}`, ({ rubric }) => rubric?.find((item) => item.id === id)?.points]);
  }
  columns.push(
    ["language", ({ language }) => language],
    ["late", ({ late }) => (late ? "yes" : "")],
    ["review", (one) => reasonsToReview(one, locale).join(" ")],
    ["notes", (one) => otherRemarks({ ...one, late: false }, locale).join(" ")],
  );
  const rows = submissions
    .flatMap(forEachMember)
    .map((submission) => columns.map(([, cell]) => printableCell(cell(submission))));
  return toCsv([columns.map(([title]) => title), ...rows]);
}

function forEachMember(submission: SubmissionResult): SubmissionResult[] {
  return submission.student?.members?.map((student) => ({ ...submission, id: student.id, student })) ?? [submission];
}

/** This file also goes to a terminal or a CI log. */
function printableCell(cell: Cell): Cell {
  return typeof cell === "string" ? disarmCommands(printableLine(cell), spellOut) : cell;
}
