import { readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { UserError } from "../../core/errors.ts";
import type { Entry } from "./entry.ts";
import { inputLimits } from "./limits.ts";
import { isSkipped } from "./litter.ts";

/** Everything under a folder but litter and the `ignored` paths. Links are listed, never followed. */
export function listFolder(root: string, ignored: ReadonlySet<string> = new Set()): Entry[] {
  const entries: Entry[] = [];
  const walk = (folder: string, depth: number): void => {
    for (const child of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = folder ? `${folder}/${child.name}` : child.name;
      const place = join(root, path);
      if (isSkipped(child.name) || ignored.has(place)) continue;
      let entry: Entry = { path, kind: "other", size: 0, read: () => readFile(place) };
      try {
        if (child.isFile()) entry = { ...fileEntry(place), path };
        if (child.isDirectory() && depth < inputLimits.folderDepth) {
          const before = entries.length;
          walk(path, depth + 1);
          // A folder that is there only for the instructor's own files is no student.
          if (entries.length === before && [...ignored].some((own) => own.startsWith(place + sep))) continue;
          entry = { ...entry, kind: "folder" };
        }
      } catch (error) {
        // What cannot be read costs only the student whose folder it is in.
        if (error instanceof UserError) throw error;
        entry = { ...entry, isClosed: true };
      }
      if (entries.push(entry) > inputLimits.entries) {
        throw new UserError(`${root} holds more than ${inputLimits.entries} files; name the folder with the work.`);
      }
    }
  };
  walk("", 1);
  return entries;
}

export function fileEntry(path: string): Entry {
  const stats = statSync(path);
  return {
    path: basename(path),
    kind: stats.isFile() ? "file" : "other",
    size: stats.size,
    read: () => readFile(path),
  };
}
