import { UserError } from "../../core/errors.ts";
import type { Result, SubmissionResult } from "../../core/result/types.ts";
import { forSpreadsheets, markOf, toCsv } from "../../reports/gradebook/csv.ts";
import { figure } from "../../reports/numbers.ts";
import { groupBy } from "../group-by.ts";
import { matcher, wordsOf } from "../sheets/match.ts";
import { type Person, participantIn, peopleOf } from "../sheets/people.ts";
import { cellOf, columnOf, numberIn, type Row, readTable, rowError, type Table } from "../sheets/table.ts";
import type { Warn } from "../types.ts";
import type { GradebookRequest, GradebookWriter } from "./types.ts";

/** Moodle's offline grading worksheet. */
export interface Worksheet extends Table {
  gradeColumn: number;
  maximum: number;
  /** As the teacher's language writes it. */
  decimalMark: string;
  people: Person[];
}

const identifierTitle = /^identifier$/;

export function prepareWorksheet({ worksheet, maximum }: GradebookRequest): GradebookWriter {
  if (worksheet === undefined) return () => undefined;
  const sheet = readWorksheet(worksheet);
  if (maximum !== undefined) checkMaximum(sheet, maximum);
  return (result, warn) => forSpreadsheets(fillWorksheet(sheet, result, warn));
}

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
  const people = peopleOf({ ...table, rows }).map((person, index) => ({
    ...person,
    participant: participantIn(cellOf(rows[index] as Row, identifier)),
  }));
  return {
    ...table,
    rows,
    gradeColumn: grade >= 0 ? grade : maximumColumn - 1,
    maximum,
    decimalMark: written.includes(",") ? "," : ".",
    people,
  };
}

export function checkMaximum({ name, maximum }: Worksheet, outOf: number): void {
  if (maximum === outOf) return;
  throw new UserError(`${name} is out of ${maximum}, but the marks are out of ${outOf}; pass --out-of ${maximum}.`);
}

/** The same worksheet with the marks written in. A row with no mark stays as it was. */
export function fillWorksheet(sheet: Worksheet, result: Result, warn: Warn): string {
  const find = matcher(sheet.people);
  const owners = groupBy(result.submissions, (submission) => {
    const [person, namesake] = find(submission);
    return person && !namesake && !isSomeoneElse(person, submission) ? person : undefined;
  });
  const unplaced = [...owners].flatMap(([person, some]) => (person && some.length === 1 ? [] : some));
  for (const { id } of unplaced) warn(`No row of ${sheet.name} is certain to be ${id}'s; enter that mark in Moodle.`);
  const changeable = columnOf(sheet.header, /^gradecanbechanged$/);
  const rows = sheet.rows.map(({ cells }, index) => {
    const filled = sheet.header.map((_, column) => cells[column] ?? "");
    const [submission, another] = owners.get(sheet.people[index]) ?? [];
    const mark = submission && !another ? markOf(submission) : null;
    if (!submission || mark === null) return filled;
    checkMaximum(sheet, result.outOf ?? submission.maxScore);
    if (mark > sheet.maximum) {
      const fix = `pass --out-of ${sheet.maximum} to cap extra credit`;
      throw new UserError(`Moodle would skip ${submission.id}, whose ${mark} is above the maximum; ${fix}.`);
    }
    if (/^no$/i.test(filled[changeable]?.trim() ?? "")) {
      warn(`Moodle will skip ${submission.id}, whose grade is locked or overridden there; enter that mark in Moodle.`);
    }
    return filled.with(sheet.gradeColumn, figure(mark).replace(".", sheet.decimalMark));
  });
  return toCsv([sheet.header, ...rows]);
}

/** A team's folder bears the group's number, which some other participant may have too. */
function isSomeoneElse({ name, participant }: Person, { id, student }: SubmissionResult): boolean {
  if (!name || student?.lms !== "moodle" || student.lmsId !== participant) return false;
  const known = new Set(wordsOf(`${id} ${student.name}`));
  return !wordsOf(name).some((word) => known.has(word));
}
