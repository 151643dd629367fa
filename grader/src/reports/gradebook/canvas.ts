import type { Result } from "../../core/result/types.ts";
import { printableLine } from "../../core/text/printable.ts";
import { markOf, toCsv } from "./csv.ts";

/** A file for Canvas's gradebook import. Canvas finds a student by ID, and failing that by name. */
export function renderCanvasImport({ submissions, outOf }: Result, column: string): string {
  return toCsv([
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", column],
    ["Points Possible", "", "", "", "", outOf ?? submissions[0]?.maxScore],
    ...submissions.map((submission) => {
      const { name = submission.id, lms, lmsId, canvasId } = submission.student ?? {};
      return [printableLine(name), lms === "canvas" ? lmsId : canvasId, "", "", "", markOf(submission)];
    }),
  ]);
}

/** Canvas takes a column with such a title for one of its own, and drops it without a word. */
export function isIgnoredByCanvas(column: string): boolean {
  const own = /^(Student|LastName|FirstName|ID|SIS (User|Login) ID|Section|Integration ID|Root Account|\s*)$/;
  return own.test(column) || /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/.test(column);
}
