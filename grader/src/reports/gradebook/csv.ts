import { type Options, stringify } from "csv-stringify/sync";

export type Cell = string | number | null | undefined;

/** No cell can act as a formula. A lone dash, Moodle's "never", is not one. */
export function toCsv(rows: readonly (readonly Cell[])[], options: Options = {}): string {
  return stringify([...rows], {
    escape_formulas: true,
    // A spreadsheet that splits on these would otherwise start a new cell in the middle of a name.
    quoted_match: /[;\t\r]/,
    cast: { string: (value) => (value === "-" ? { value, escape_formulas: false } : value) },
    ...options,
  });
}

/** Excel takes a file for UTF-8 only if it starts with a byte-order mark. Plain ASCII needs none. */
export function forSpreadsheets(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}
