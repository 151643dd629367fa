import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "csv-parse/sync";
import { UserError } from "../../core/errors.ts";
import { inputLimits, megabyte } from "../files/limits.ts";
import { messageOf } from "../message-of.ts";

export interface Table {
  /** The file's name, for messages. */
  name: string;
  header: string[];
  headerRow: Row;
  rows: Row[];
  delimiter: string;
  /** The whole file, as UTF-8. */
  bytes: Buffer;
}

export interface Row {
  line: number;
  cells: string[];
  /** Offsets in the table's bytes: of the row, of each cell's end, and past the row's line ending. */
  start: number;
  ends: number[];
  end: number;
}

interface Expected {
  /** Tells the header from a title above it. */
  isHeader(row: Row, next: Row | undefined): boolean;
  /** Ends the sentence "it needs…". */
  needs: string;
}

/** Reads a CSV file as a spreadsheet saves it: any usual separator, empty rows, a title above the header. */
export function readTable(path: string, { isHeader, needs }: Expected, contents?: Buffer): Table {
  const name = basename(path);
  const bytes = contents ?? readSheet(path);
  let failure: unknown;
  const tables = [",", ";", "\t", "|"].flatMap((delimiter) => {
    try {
      const rows = rowsOf(bytes, delimiter);
      // A title in a cell of its own can pass for a header, so the fullest one near the top is taken.
      const headers = rows.slice(0, 20).filter((row, index) => isHeader(row, rows[index + 1]));
      const header = headers.reduce(
        (best, row) => (width(best) === 1 && width(row) > 1 ? row : best),
        headers[0] as Row,
      );
      return header ? { name, header, delimiter, rows: rows.slice(rows.indexOf(header) + 1) } : [];
    } catch (error) {
      failure ??= error;
      return [];
    }
  });
  const [table] = tables.sort((a, b) => width(b.header) - width(a.header));
  if (!table) {
    // Blackboard's .xls is text with tabs, so that name alone does not make a workbook.
    if (/\.xls$/i.test(name)) throw workbookError(name);
    throw new UserError(failure ? `${name} is not valid CSV. ${messageOf(failure)}.` : `${name} needs ${needs}.`);
  }
  const garbled = [table.header, ...table.rows].find(({ cells }) => cells.some((cell) => cell.includes("\uFFFD")));
  if (garbled) throw rowError(table, garbled, 'the text is not UTF-8; save the file as "CSV UTF-8"');
  const header = table.header.cells;
  const overlong = table.rows.find(({ cells }) => cells.slice(header.length).some((cell) => cell.trim()));
  if (overlong) throw rowError(table, overlong, "there are more cells than titles; put quotes around one with a comma");
  const isRepeatedHeader = ({ cells }: Row): boolean => header.every((title, index) => cells[index] === title);
  return {
    name,
    header,
    headerRow: table.header,
    delimiter: table.delimiter,
    bytes,
    rows: table.rows.filter((row) => /[\p{L}\p{N}]/u.test(row.cells.join("")) && !isRepeatedHeader(row)),
  };
}

export function rowError({ name }: { name: string }, { line }: { line: number }, problem: string): UserError {
  return new UserError(`${name}, line ${line}: ${problem}${/[.?]$/.test(problem) ? "" : "."}`);
}

/** The first column whose title fits, whatever its case, spaces and punctuation. -1 if there is none. */
export function columnOf(header: readonly string[], title: RegExp): number {
  return header.findIndex((cell) => title.test(plainTitle(cell)));
}

export function plainTitle(cell: string): string {
  return cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function cellOf({ cells }: Row, column: number): string {
  return cells[column]?.trim() ?? "";
}

/** A plain figure with a decimal point or comma. A sign is refused: "+1" may mean one more. */
export function numberIn(cell: string): number | undefined {
  const digits = cell
    .normalize("NFKC")
    .replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) & 15))
    .replace(/[,٫]/, ".");
  return /^(\d+\.?\d*|\.\d+)(e[+-]?\d\d?)?$/i.test(digits) ? Number(digits) : undefined;
}

function width({ cells }: Row): number {
  return cells.filter((cell) => cell.trim()).length;
}

function readSheet(path: string): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new UserError(`There is no file "${path}".`);
  if (stats.size > inputLimits.sheetMb * megabyte) {
    throw new UserError(`${basename(path)} is larger than ${inputLimits.sheetMb} MB.`);
  }
  if (/\.(xlsx|ods|numbers)$/i.test(path)) throw workbookError(basename(path));
  const bytes = readFileSync(path);
  return bytes[0] === 0xff && bytes[1] === 0xfe ? Buffer.from(bytes.toString("utf16le")) : bytes;
}

function workbookError(name: string): UserError {
  return new UserError(`${name} is a workbook; save it as "CSV UTF-8".`);
}

function rowsOf(bytes: Buffer, delimiter: string): Row[] {
  const rows: Row[] = [];
  let ends: number[] = [];
  let start = 0;
  parse(bytes, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    bom: true,
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    cast(cell, { bytes: end }) {
      ends.push(end);
      return cell;
    },
    on_record(cells: string[], { lines, bytes: end }) {
      if (cells.some((cell) => cell.trim())) rows.push({ line: lines, cells, start, ends, end });
      [start, ends] = [end, []];
      return undefined;
    },
  });
  return rows;
}
