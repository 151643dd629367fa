import { UserError } from "../../core/errors.ts";
import { readClock } from "../../core/result/due.ts";
import type { Identity } from "../sheets/match.ts";
import { nameInDownload, ownerFinder, squeezed } from "../sheets/owners.ts";
import { type Person, participantIn, peopleOf } from "../sheets/people.ts";
import { cellOf, columnOf, numberIn, type Row, readTable, rowError, type Table } from "../sheets/table.ts";
import type { HandIn } from "../types.ts";

/** Moodle's offline grading worksheet. */
export interface Worksheet extends Table {
  gradeColumn: number;
  maximum: number;
  /** As the teacher's language writes it. */
  decimalMark: string;
  people: Person[];
}

const identifierTitle = /^identifier$/;

/** The titles are in the teacher's language, so columns are also found by their places and contents. */
export function readWorksheet(path: string): Worksheet {
  const startsWithParticipant = (row: Row): boolean => participantIn(cellOf(row, 0)) !== undefined;
  const isHeader = (row: Row, next: Row | undefined): boolean =>
    columnOf(row.cells, identifierTitle) >= 0 ||
    (row.cells.filter(Boolean).length > 3 && !startsWithParticipant(row) && !!next && startsWithParticipant(next));
  const table = readTable(path, { isHeader, needs: "to be the grading worksheet as Moodle gives it" });
  const { name, header } = table;
  const identifier = Math.max(columnOf(header, identifierTitle), 0);
  const rows = table.rows.filter((row) => participantIn(cellOf(row, identifier)));
  const [first] = rows;
  if (!first) throw new UserError(`${name} has no row that starts like "Participant 123".`);

  const isMaximum = (column: number): boolean =>
    /^\d+[.,]\d+$/.test(cellOf(first, column)) && rows.every((row) => cellOf(row, column) === cellOf(first, column));
  const titled = columnOf(header, /^maximumgrade$/);
  const maximumColumn = titled >= 0 ? titled : header.findLastIndex((_, column) => isMaximum(column));
  const written = cellOf(first, maximumColumn);
  if (maximumColumn < 0) throw new UserError(`${name} has no maximum grade; the assignment must be graded in points.`);
  const maximum = numberIn(written);
  if (maximum === undefined) throw rowError(table, first, `the maximum grade "${written}" is not a number`);
  const grade = columnOf(header, /^grade$/);
  const gradeColumn = grade >= 0 ? grade : maximumColumn - 1;
  // With no more than the status between the identifier and the grade, a sheet is blind and has no groups.
  const isBare = grade < 0 && gradeColumn <= 2;
  const people = peopleOf({ ...table, rows }).map((person) => ({
    ...person,
    name: person.name ?? (grade < 0 && !isBare ? cellOf(person.row, 1) : undefined),
    identifier: cellOf(person.row, identifier),
    participant: participantIn(cellOf(person.row, identifier)),
  }));
  return { ...table, rows, gradeColumn, maximum, decimalMark: written.includes(",") ? "," : ".", people };
}

/** The sheet's people with their groups. Under a title that hilo does not know, that column is told by its names. */
export function peopleWithGroups({ people, gradeColumn }: Worksheet, submissions: readonly Identity[]): Person[] {
  if (people.some(({ group }) => group !== undefined)) return people;
  const folders = new Set(
    submissions.flatMap((one) => (one.student?.lms === "moodle" ? squeezed(nameInDownload(one)) : [])),
  );
  // The first two columns are the identifier, and the name or the status.
  for (let column = gradeColumn - 1; column >= 2; column -= 1) {
    const isGroup = ({ row, name }: Person): boolean =>
      cellOf(row, column) !== name && folders.has(squeezed(cellOf(row, column)));
    if (people.some(isGroup)) return people.map((one) => ({ ...one, group: cellOf(one.row, column) || undefined }));
  }
  return people;
}

/** Moodle's download has no times, but its worksheet has. They are read only in English. */
export function withWorksheetTimes(handIns: readonly HandIn[], sheet: Worksheet): HandIn[] {
  const column = columnOf(sheet.header, /^lastmodifiedsubmission$/);
  const find = ownerFinder(peopleWithGroups(sheet, handIns), handIns);
  return handIns.map((handIn) => {
    const [person] = handIn.student?.lms === "moodle" ? find(handIn).people : [];
    const written = person ? cellOf(person.row, column) : "";
    if (!/\d/.test(written)) return handIn;
    const time = readClock(written.replace(/^\p{L}+day,?\s*/iu, ""));
    return { ...handIn, attempts: handIn.attempts.map((attempt) => ({ ...attempt, time, hasUnreadTime: !time })) };
  });
}
