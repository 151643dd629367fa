import { readdirSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { SOURCE_BYTES } from "../../grading/submission/read.ts";
import type { Entry } from "./entry.ts";
import { fileEntry } from "./list-folder.ts";
import { isCode } from "./programs.ts";

/** A file, followed by the code beside it that it imports, and by the student's recording. */
export async function withNeighbours(path: string): Promise<[Entry, ...Entry[]]> {
  const entries: [Entry, ...Entry[]] = [fileEntry(path)];
  const unused = new Set(filesIn(dirname(path)).filter((name) => name !== basename(path)));
  const take = (name: string): unknown => unused.delete(name) && entries.push(fileEntry(join(dirname(path), name)));
  for (const entry of entries) {
    if (entry.kind !== "file" || entry.size > SOURCE_BYTES) continue;
    const imported = importedNames(await entry.read());
    for (const name of unused) if (imported.has(parse(name).name) && isCode(name)) take(name);
  }
  take("typescript");
  return entries;
}

/** The words on lines that include or import something, other than the system's headers. */
export function importedNames(bytes: Uint8Array): Set<string> {
  const lines = new TextDecoder().decode(bytes).split("\n");
  const imports = lines.filter((line) =>
    /#\s*include\s*"|^\s*(import|from)\s|\b(require\(|import\(|from )\s*["']/.test(line),
  );
  return new Set(imports.flatMap((line) => line.split(/[^\p{L}\p{N}_-]+/u)));
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((child) => (child.isFile() ? child.name : []));
  } catch {
    return [];
  }
}
