// Reads labelled values, whichever way a report lays them out.
import { remembering } from "./remembering.ts";
import { normalise, numberSource } from "./text.ts";

export interface Labelled {
  label: string;
  value: number;
}

const hasWords = (text: string): boolean => /[\p{L}\d]/u.test(text);
const isHeading = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\d:=]/.test(cell);
const isNumber = (cell: string): boolean => /^-?\d[\d.,/ ]*(?:%|pts|points)?$/.test(cell);

/** The text, normalised, with tables, dotted leaders and arrows rewritten as `label: value`. */
export const withPlainLabels = remembering((text: string): string => {
  const lines = normalise(text).split("\n");
  const worded = lines.flatMap((line, at) => (hasWords(line) ? { at, cells: cellsOf(line) } : []));
  for (const [place, { at, cells }] of worded.entries()) {
    const [row, further] = [worded[place + 1], worded[place + 2]];
    const isRow = (each = row) => each?.cells.length === cells.length && each.cells.some(isNumber);
    const [label = "", value = ""] = cells;
    // Several rows are a list, such as that of the guesses, and not one value for each heading.
    if (row && cells.every(isHeading) && isRow() && !(further && isRow(further))) {
      lines[at] = cells.map((cell, column) => `${cell}: ${row.cells[column]}`).join("\n");
      lines[row.at] = "";
    } else if (lines[at] !== "" && cells.length === 2 && isHeading(label) && /[|│║┃]/.test(lines[at] ?? "")) {
      lines[at] = `${label}: ${value}`;
    }
  }
  return lines
    .join("\n")
    .replace(/(?<=\p{L})(?: ?\.{4,} ?| \.{2,3} | {0,20}(?:-+>|=>|→) {0,20}| {1,20}- (?=\d))/gu, ": ")
    .replace(/^ *(-?\d[\d.,]*) *: *([\p{sc=Arabic} ]+)$/gmu, "$2: $1")
    .replace(/(?<=\p{L} ?:) *\n *(?=-?\d+ *$)/gmu, " ");
});

function cellsOf(line: string): string[] {
  return line
    .split(/[|│║┃\t]| {2,}/)
    .map((cell) => cell.trim())
    .filter(hasWords);
}

/** A value that starts a list or a range, such as "11, 99" or "1-100", is not one number. */
const labelledNumber = new RegExp(
  `(?<![\\p{L}.'] ?)(\\p{L}[\\p{L}.' ]{0,40}?) *[:=] *(${numberSource})(?![.,]?\\d|,? -?\\d| ?(?:-|to|>) ?\\d)`,
  "gu",
);

export function labelledIn(text: string): Labelled[] {
  const plain = withPlainLabels(text).replace(/(?<=\p{L}{3})\. /gu, "\n");
  return [...plain.matchAll(labelledNumber)].map(([, label = "", value]) => ({ label, value: Number(value) }));
}
