import { UserError } from "../../core/errors.ts";
import type { Result } from "../../core/result/types.ts";
import { forSpreadsheets, toCsv } from "../../reports/gradebook/csv.ts";
import { figure } from "../../reports/numbers.ts";
import { cellOf, columnOf, type Row } from "../sheets/table.ts";
import { checkMaximum, hasGroups, maximumOfResult, peopleFinder, placeMarks } from "./marks.ts";
import { peopleWithGroups, readWorksheet, type Worksheet } from "./moodle-worksheet.ts";
import type { Exporter, GradebookRequest, Import } from "./types.ts";

export function prepareWorksheet({ worksheet, maximum }: GradebookRequest): Exporter {
  if (worksheet === undefined) return () => undefined;
  const sheet = readWorksheet(worksheet);
  checkMaximum(sheet, maximum);
  return (result) => fillWorksheet(sheet, result);
}

function fillWorksheet(sheet: Worksheet, result: Result): Import {
  checkMaximum(sheet, maximumOfResult(result));
  const people = peopleWithGroups(sheet, result.submissions);
  const changeable = columnOf(sheet.header, /^gradecanbechanged$/);
  const { marks, notes } = placeMarks(result, {
    file: "moodle.csv",
    rowsOf: peopleFinder(people, result),
    nameOf: ({ name, identifier }) => name ?? identifier ?? "",
    cellOf: ({ row }) => cellOf(row, sheet.gradeColumn).replace(/^-$/, ""),
    isLocked: ({ row }) => /^no$/i.test(cellOf(row, changeable)),
    isGroupWork: hasGroups(result) || people.some(({ group }) => group !== undefined),
  });
  const grades = new Map<Row, string>();
  for (const [{ row, name, identifier }, mark] of marks) {
    if (mark > sheet.maximum) {
      const fix = `pass --out-of ${sheet.maximum} to cap extra credit`;
      throw new UserError(`Moodle would skip ${name ?? identifier}, whose ${mark} is above the maximum; ${fix}.`);
    }
    grades.set(row, figure(mark).replace(".", sheet.decimalMark));
  }
  return { text: isAsMoodleWrites(sheet) ? spliced(sheet, grades) : rewritten(sheet, grades), notes };
}

function isAsMoodleWrites({ delimiter, headerRow, gradeColumn, rows }: Worksheet): boolean {
  return delimiter === "," && headerRow.line === 1 && rows.every(({ cells }) => cells.length > gradeColumn);
}

/** Moodle saves any comment that differs from its own, so every byte outside the changed grades stays. */
function spliced({ bytes, rows, gradeColumn }: Worksheet, grades: ReadonlyMap<Row, string>): string {
  let text = "";
  let from = 0;
  for (const row of rows) {
    const grade = grades.get(row);
    if (grade === undefined) continue;
    const start = gradeColumn === 0 ? row.start : (row.ends[gradeColumn - 1] ?? 0) + 1;
    text += bytes.toString("utf8", from, start) + (grade.includes(",") ? `"${grade}"` : grade);
    from = row.ends[gradeColumn] ?? start;
  }
  return text + bytes.toString("utf8", from);
}

/** A sheet that a spreadsheet has saved in another form goes back to Moodle's, with the same text in each cell. */
function rewritten({ header, rows, gradeColumn }: Worksheet, grades: ReadonlyMap<Row, string>): string {
  const filled = rows.map((row) =>
    header.map((_, at) => (at === gradeColumn && grades.get(row)) || (row.cells[at] ?? "")),
  );
  return forSpreadsheets(toCsv([header, ...filled], { escape_formulas: false }));
}
