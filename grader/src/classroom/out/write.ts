import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Result } from "../../core/result/types.ts";
import { forSpreadsheets } from "../../reports/gradebook/csv.ts";
import { renderGradebook } from "../../reports/gradebook/plain.ts";
import { classReportPieces } from "../../reports/html/class-report.ts";
import type { GradebookWriter } from "../lms/types.ts";
import type { Warn } from "../types.ts";
import { writeFeedback } from "./feedback.ts";
import { jsonPieces } from "./json-pieces.ts";
import { replaceSet } from "./replace.ts";

export interface OutOptions {
  /** Absolute. */
  folder: string;
  gradebooks: readonly { file: string; render: GradebookWriter }[];
}

/** Writes the whole `--out` set or none of it, and returns where the set before it is kept. */
export function writeOut(
  result: Result,
  { folder, gradebooks, isClass }: OutOptions & { isClass: boolean },
  warn: Warn,
): Promise<string | undefined> {
  return replaceSet(folder, (draft) => {
    const write = (name: string, text: string): void => writeFileSync(join(draft, name), text);
    for (const { file, render } of gradebooks) {
      const text = render(result, warn);
      if (text !== undefined) write(file, text);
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
