import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Result } from "../../core/result/types.ts";
import { renderCanvasImport } from "../../reports/gradebook/canvas.ts";
import { renderGradebook } from "../../reports/gradebook/plain.ts";
import { classReportPieces } from "../../reports/html/class-report.ts";
import { fillWorksheet, type Worksheet } from "../sheets/worksheet.ts";
import type { Warn } from "../types.ts";
import { writeFeedback } from "./feedback.ts";
import { jsonPieces } from "./json-pieces.ts";
import { replaceSet } from "./replace.ts";

export interface OutOptions {
  /** Absolute. */
  folder: string;
  column?: string;
  worksheet?: Worksheet;
}

/** Writes the whole `--out` set or none of it, and returns where the set before it is kept. */
export function writeOut(
  result: Result,
  { folder, column, worksheet, isClass }: OutOptions & { isClass: boolean },
  warn: Warn,
): Promise<string | undefined> {
  return replaceSet(folder, (draft) => {
    const write = (name: string, text: string): void => writeFileSync(join(draft, name), text);
    if (worksheet) write("moodle.csv", forSpreadsheets(fillWorksheet(worksheet, result, warn)));
    if (column !== undefined || result.submissions.some(({ student }) => student?.lms === "canvas")) {
      write("canvas.csv", renderCanvasImport(result, column ?? `hilo ${result.course}`));
    }
    write("gradebook.csv", forSpreadsheets(renderGradebook(result)));
    writePieces(join(draft, "results.json"), jsonPieces(result));
    writePieces(join(draft, "report.html"), classReportPieces(result));
    writeFeedback(draft, result, isClass);
  });
}

function writePieces(path: string, pieces: Iterable<string>): void {
  const file = openSync(path, "w");
  try {
    for (const piece of pieces) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

/** Excel takes a file for UTF-8 only if it starts with a byte-order mark. Plain ASCII needs none. */
function forSpreadsheets(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}
