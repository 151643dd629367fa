import { UserError } from "../../core/errors.ts";
import type { Result, Student, SubmissionResult } from "../../core/result/types.ts";
import { suggest } from "../../core/text/nearest.ts";
import { printableLine } from "../../core/text/printable.ts";
import { toCsv } from "../../reports/gradebook/csv.ts";
import { figure } from "../../reports/numbers.ts";
import { groupBy } from "../group-by.ts";
import { fold } from "../sheets/match.ts";
import { type Roster, readRoster } from "../sheets/roster.ts";
import { cellOf, numberIn } from "../sheets/table.ts";
import { checkMaximum, hasGroups, maximumOfResult, placeMarks } from "./marks.ts";
import type { Exporter, GradebookRequest, Import } from "./types.ts";

/** Canvas finds a student by ID, and failing that by name. */
interface Row {
  name: string;
  id?: string;
  cell?: string;
}

const numbered = /\s*\((\d+)\)$/;

export function prepareImport({ column, roster: path, maximum }: GradebookRequest): Exporter {
  const roster = path === undefined ? undefined : readRoster(path);
  const isExport = roster?.people.some(({ canvasId }) => canvasId) ?? false;
  const isForBrightspace = roster?.header.some((title) => /Points Grade/i.test(title)) ?? false;
  if (column !== undefined && !isForBrightspace && isIgnoredByCanvas(column)) {
    throw new UserError(`Canvas ignores a column called "${column}"; give --column the assignment's own name.`);
  }
  const sheet = isExport ? roster : undefined;
  if (sheet && column !== undefined) checkMaximum(assignmentIn(sheet, column), maximum);
  return (result) => {
    const isFrom = (lms: string): boolean => result.submissions.some(({ student }) => student?.lms === lms);
    const isWanted =
      isFrom("canvas") || (column !== undefined && (isExport || !(isForBrightspace || isFrom("brightspace"))));
    return isWanted ? canvasImport(result, column ?? `hilo ${result.course}`, sheet) : undefined;
  };
}

/** Any cell that differs from Canvas's is a change, an empty one too, so a student who gets no mark gets no row. */
function canvasImport(result: Result, column: string, sheet: Roster | undefined): Import {
  const assignment = sheet && assignmentIn(sheet, column);
  if (assignment) checkMaximum(assignment, maximumOfResult(result));
  const at = assignment?.at ?? -1;
  // A title without a number, which the export does not have, makes a new assignment.
  const unlisted = sheet && !numbered.test(column) ? "" : undefined;
  const rows = new Map<string, Row>(
    sheet?.people.flatMap(({ canvasId: id, name = "", row }) =>
      id ? [[id, { id, name, cell: at < 0 ? unlisted : cellOf(row, at) }]] : [],
    ),
  );
  const names = groupBy(result.submissions, ({ student }) => fold(student?.name ?? ""));
  const rowOf = ({ lms, lmsId, canvasId, name }: Student, fallback: string): Row[] => {
    const id = lms === "canvas" ? lmsId : canvasId;
    if (id === undefined) return !sheet && name && names.get(fold(name))?.length === 1 ? [{ name }] : [];
    if (!sheet && !rows.has(id)) rows.set(id, { id, name: name ?? fallback });
    const row = rows.get(id);
    return row ? [row] : [];
  };
  const rowsOf = ({ id, student = {} }: SubmissionResult): Row[] => {
    // Canvas itself passes over a group's excused members, which hilo can do only where it sees their cells.
    const usesMembers = student.members && (at >= 0 || student.lms !== "canvas");
    return usesMembers ? (student.members ?? []).flatMap((one) => rowOf(one, one.id)) : rowOf(student, id);
  };
  const { marks, notes } = placeMarks(result, {
    file: "canvas.csv",
    rowsOf,
    nameOf: ({ name }) => name,
    cellOf: ({ cell }) => cell,
    isGroupWork: hasGroups(result),
    passesOn: true,
  });
  const text = toCsv([
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment?.title ?? column],
    ["Points Possible", "", "", "", "", maximumOfResult(result)],
    ...[...marks].map(([{ name, id }, mark]) => [printableLine(name), id, "", "", "", figure(mark)]),
  ]);
  const isBlind = at < 0 && (numbered.test(column) || (!sheet && column !== `hilo ${result.course}`));
  const warning = `canvas.csv may replace an EX, as hilo has not seen "${column}". Pass Canvas's gradebook export as --roster.`;
  return { text, notes, warning: isBlind ? warning : undefined };
}

/** Canvas finds an assignment by the number after its title, and then by the title. */
function assignmentIn(sheet: Roster, column: string): { name: string; at: number; title?: string; maximum?: number } {
  const titles = sheet.header.map((title) => title.trim());
  const number = numbered.exec(fold(column))?.[1];
  const fitting = titles.filter((title) =>
    number ? numbered.exec(fold(title))?.[1] === number : fold(title).replace(numbered, "") === fold(column),
  );
  const [title, another] = fitting;
  if (another) throw new UserError(`${sheet.name} has several columns called "${column}". ${suggest(column, fitting)}`);
  const at = title === undefined ? -1 : titles.indexOf(title);
  const points = sheet.rows.find((row) => row.cells.some((cell) => fold(cell) === "points possible"));
  return { name: `"${title}" in ${sheet.name}`, at, title, maximum: points && numberIn(cellOf(points, at)) };
}

/** Canvas takes a column with such a title for one of its own, and drops it without a word. */
function isIgnoredByCanvas(column: string): boolean {
  const own = /^(Student|LastName|FirstName|ID|SIS (User|Login) ID|Section|Integration ID|Root Account|\s*)$/;
  return own.test(column) || /(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)/.test(column);
}
