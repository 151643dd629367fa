import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { forSpreadsheets } from "../../reports/gradebook/csv.ts";
import { renderGradebook } from "../../reports/gradebook/plain.ts";
import { classReportPieces } from "../../reports/html/class-report.ts";
import { writeFeedback } from "./feedback.ts";
import type { Exported } from "./imports.ts";
import { jsonPieces } from "./json-pieces.ts";

/** Between two students. A review answers its page there, and throws if the set is already out of date. */
export type Pause = () => Promise<void>;

export function gradebookFiles({ result, files }: Exported): Map<string, string> {
  return new Map([...files, ["gradebook.csv", forSpreadsheets(renderGradebook(result))]]);
}

/** Writes the `--out` set into an empty folder. */
export async function writeSet(folder: string, set: Exported, isClass: boolean, pause?: Pause): Promise<void> {
  for (const [name, text] of gradebookFiles(set)) writeFileSync(join(folder, name), text);
  await writePieces(join(folder, "results.json"), jsonPieces(set.result), pause);
  await writePieces(join(folder, "report.html"), classReportPieces(set.result), pause);
  await writeFeedback(folder, set.result, isClass, pause);
}

async function writePieces(path: string, pieces: Iterable<string>, pause?: Pause): Promise<void> {
  const file = openSync(path, "w");
  try {
    for (const piece of pieces) {
      writeFileSync(file, piece);
      await pause?.();
    }
  } finally {
    closeSync(file);
  }
}
