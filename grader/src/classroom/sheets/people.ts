import { cellOf, columnOf, plainTitle, type Row, rowError, type Table } from "./table.ts";

/** A row of a roster or a worksheet. */
export interface Person {
  line: number;
  row: Row;
  name?: string;
  email?: string;
  /** Student numbers and user names, in the order of their columns. */
  ids: string[];
  /** The number that Canvas or Moodle knows the student by, where the sheet is that LMS's own. */
  canvasId?: string;
  participant?: string;
  /** Moodle's word for "Participant" and that number. */
  identifier?: string;
  github?: string;
  group?: string;
}

const idTitle =
  /^(?:(?:sis|student|user|canvas|github|campus|university)*(?:id|idnumber|login|loginid|username|user|identifier)|orgdefinedid|student(?:number|no)|sid|uid|netid|submission|folder|matrikelnummer|الرقم(?:الجامعي)?|رقمالطالب|المعرف|اسمالمستخدم)$/;
/** These count only where no two rows agree, which a section's or a course's id would. */
const likelyIdTitle = /id$|number|login|username|github/;
const nameTitle =
  /^(?:(?:student|full|display)*name|student|vollständigername|nom(?:complet)?|nombre(?:completo)?|الاسم(?:ب?الكامل)?|اسمالطالب|الطالب)$/;
const firstNameTitle = /^(?:first|firstname|givenname|forename|vorname|prénom|الاسمالأول)$/;
const lastNameTitle = /^(?:last|lastname|surname|familyname|nachname|nom|اسمالعائلة|الاسمالأخير)$/;
const groupTitle = /^(?:(?:group|team)(?:name)?|groupe|grupo|groep|gruppe|gruppo|(?:ال)?مجموعة)$/;
const emailTitle = /^(?:student)?e?mail(?:address|adresse)?$|^(?:عنوان)?البريد/;

export function namesPeople({ cells }: Row): boolean {
  return [idTitle, nameTitle, lastNameTitle, emailTitle].some((title) => columnOf(cells, title) >= 0);
}

/** One person for each row, in order. */
export function peopleOf(table: Table): Person[] {
  const { header, rows } = table;
  const at = (title: RegExp): number => columnOf(header, title);
  const titled = (title: RegExp): number[] =>
    header.flatMap((cell, index) => (title.test(plainTitle(cell)) ? index : []));
  const isDistinct = (column: number): boolean => new Set(rows.map((row) => cellOf(row, column))).size === rows.length;
  const idColumns = [...new Set([...titled(idTitle), ...titled(likelyIdTitle).filter(isDistinct)])];
  const idIn = (row: Row, column: number): string => {
    // Brightspace puts a # before each id.
    const id = cellOf(row, column)
      .replace(/^#/, "")
      .replace(/^(\d+)\.0$/, "$1");
    if (!/^\d[.,]\d+E\+\d+$/.test(id) || !idTitle.test(plainTitle(header[column] ?? ""))) return id;
    throw rowError(table, row, `a spreadsheet has rounded the id to ${id}; format the column as text`);
  };
  const [full, first, last, email] = [at(nameTitle), at(firstNameTitle), at(lastNameTitle), at(emailTitle)];
  const isCanvasExport =
    at(/^sis(user|login)id$/) >= 0 || (at(/^student$/) === 0 && at(/^id$/) === 1 && at(/^section$/) > 1);
  const canvasColumn = isCanvasExport ? at(/^id$/) : at(/^canvas(user)?id$/);
  const identifier = at(/^identifier$/);
  const [group, github] = [at(groupTitle), at(/^github(username|user|login|account)?$/)];
  // GitHub Classroom's identifier is whatever the teacher typed, and its name is whatever the student did.
  const typed = github >= 0 ? at(/^(roster)?identifier$/) : -1;
  return rows.map((row) => {
    const parts = [cellOf(row, first), cellOf(row, last)].join(" ").trim();
    return {
      line: row.line,
      row,
      name:
        cellOf(row, typed) ||
        ((first >= 0 && last >= 0 ? parts : cellOf(row, full)) || parts).replace(/\s+/g, " ") ||
        undefined,
      email: cellOf(row, email) || undefined,
      ids: idColumns.map((column) => idIn(row, column)).filter(Boolean),
      canvasId: idIn(row, canvasColumn) || undefined,
      participant: github < 0 ? participantIn(cellOf(row, identifier)) : undefined,
      identifier: cellOf(row, identifier) || undefined,
      github: cellOf(row, github).replace(/^@/, "") || undefined,
      group: cellOf(row, group) || undefined,
    };
  });
}

/** Moodle writes its word for "Participant", then the number. */
export function participantIn(cell: string): string | undefined {
  return /^\p{L}[\p{L}\p{M}\s/:*_-]*(\d+)$/u.exec(cell)?.[1];
}
