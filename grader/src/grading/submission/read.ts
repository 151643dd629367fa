import { createHash } from "node:crypto";
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../../core/errors.ts";
import type { SubmittedFile } from "../../core/program/submission.ts";
import { say } from "./messages.ts";
import { isNotebook, NOTEBOOK_BYTES } from "./notebook.ts";

/** No source file is larger, so of a larger file only enough is read to tell that it is. */
export const SOURCE_BYTES = 500_000;
export const MOST_ENTRIES = 5000;
export const MOST_DEPTH = 20;
export const MOST_MEGABYTES = 50;

const litter =
  /^(\..+|node_modules|__MACOSX|__pycache__|venv|site-packages|CMakeFiles|.*\.dSYM|Thumbs\.db|desktop\.ini|~\$.*|.*~)$/i;

/** What tools and systems leave beside a student's work. */
export function isLitter(path: string): boolean {
  return path.split("/").some((name) => name !== ".." && litter.test(name));
}

/** Reads a file, or everything in a folder. Links inside a folder are not followed: they could lead to a solution. */
export async function readSubmission(path: string): Promise<SubmittedFile[]> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile()) return [{ path: basename(path), bytes: readStart(path) }];
  if (!stats?.isDirectory()) throw new UserError(say.noSuchPath(path));
  const files: SubmittedFile[] = [];
  const folders = [""];
  let size = 0;
  for (const folder of folders) {
    if (folder.split("/").length > MOST_DEPTH + 1) throw new UserError(say.tooDeep(path, MOST_DEPTH));
    for (const entry of readdirSync(join(path, folder), { withFileTypes: true })) {
      if (isLitter(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      if (entry.isFile()) {
        const bytes = readStart(join(path, folder, entry.name));
        files.push({ path: folder + entry.name, bytes });
        size += bytes.length;
      }
      if (files.length + folders.length > MOST_ENTRIES) throw new UserError(say.tooManyFiles(path, MOST_ENTRIES));
      if (size > MOST_MEGABYTES * 1e6) throw new UserError(say.tooMuch(path, MOST_MEGABYTES));
    }
  }
  return files.sort(byPath);
}

export function digestOf(files: readonly SubmittedFile[]): string {
  const hash = createHash("sha256");
  for (const { path, bytes } of files.toSorted(byPath)) hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  return hash.digest("hex");
}

function readStart(path: string): Uint8Array {
  if (statSync(path).size <= (isNotebook(path) ? NOTEBOOK_BYTES : SOURCE_BYTES)) return readFileSync(path);
  const descriptor = openSync(path, "r");
  try {
    const start = Buffer.alloc((isNotebook(path) ? NOTEBOOK_BYTES : SOURCE_BYTES) + 1);
    return start.subarray(0, readSync(descriptor, start));
  } finally {
    closeSync(descriptor);
  }
}

const byPath = (a: SubmittedFile, b: SubmittedFile): number => (a.path < b.path ? -1 : Number(a.path > b.path));
