import { UserError } from "../../core/errors.ts";
import type { Result } from "../../core/result/types.ts";
import { printableLine } from "../../core/text/printable.ts";
import { markOf, toCsv } from "../../reports/gradebook/csv.ts";
import type { GradebookRequest, GradebookWriter } from "./types.ts";

export function prepareImport({ column }: GradebookRequest): GradebookWriter {
  if (column !== undefined && isIgnoredByCanvas(column)) {
    throw new UserError(`Canvas ignores a column called "${column}"; give --column the assignment's own name.`);
  }
  return (result) => {
    const isWanted = column !== undefined || result.submissions.some(({ student }) => student?.lms === "canvas");
    return isWanted ? renderCanvasImport(result, column ?? `hilo ${result.course}`) : undefined;
  };
}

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
function isIgnoredByCanvas(column: string): boolean {
  const own = /^(Student|LastName|FirstName|ID|SIS (User|Login) ID|Section|Integration ID|Root Account|\s*)$/;
  return own.test(column) || /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/.test(column);
}
