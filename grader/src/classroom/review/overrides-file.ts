import { existsSync } from "node:fs";
import { toCsv } from "../../reports/gradebook/csv.ts";
import { type Override, readOverridesTable, subjectOf, titles, valueOfRow } from "../sheets/overrides.ts";
import { columnOf, type Table } from "../sheets/table.ts";

export type NewRow = Record<"student" | "check" | "points" | "reason", string>;

const columns = ["student", "check", "points", "reason"] as const;

/** The file as it is now, since the instructor may edit it by hand during a review. */
export function currentTable(path: string): Table {
  return readOverridesTable(path, existsSync(path) ? undefined : Buffer.from(toCsv([columns])));
}

/** The file without some decisions and with others at its end. Every other byte of it stays. */
export function edited(
  table: Table,
  all: readonly Override[],
  gone: readonly Override[],
  added: readonly NewRow[],
): Buffer {
  const { bytes, headerRow, delimiter } = table;
  const lines = new Set(gone.map(({ line }) => line));
  // One row can both choose a file and give points.
  const bystanders = all
    .filter((one) => lines.has(one.line) && !gone.includes(one))
    .map((one) => ({ student: one.student, check: subjectOf(one), points: valueOfRow(one), reason: one.reason }));
  const missing = added.length > 0 ? columns.filter((name) => columnOf(table.header, titles[name]) < 0) : [];
  const header = [...table.header, ...missing];
  let from = headerRow.ends.at(-1) ?? 0;
  let text = bytes.toString("utf8", 0, from) + missing.map((name) => delimiter + name).join("");
  for (const { start, end } of table.rows.filter(({ line }) => lines.has(line))) {
    text += bytes.toString("utf8", from, start);
    from = end;
  }
  text += bytes.toString("utf8", from);

  const ending = /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
  const cellsOf = (row: NewRow): string[] =>
    header.map((_, at) => columns.flatMap((name) => (columnOf(header, titles[name]) === at ? row[name] : []))[0] ?? "");
  const rows = toCsv([...bystanders, ...added].map(cellsOf), {
    delimiter,
    record_delimiter: ending,
    quoted_match: /[;\t\r\n]/,
  });
  return Buffer.from(text + (rows && !/[\r\n]$/.test(text) ? ending : "") + rows);
}
