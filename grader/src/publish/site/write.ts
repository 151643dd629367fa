import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { UserError } from "../../core/errors.ts";
import type { HandoutFile } from "../handout/runtime-files.ts";
import { MANIFEST_FILE } from "./manifest.ts";

/** Throws unless the folder is new, empty but for hidden files, or an earlier site. */
export function refuseOtherFolder(folder: string, name: string): void {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats || existsSync(join(folder, MANIFEST_FILE))) return;
  if (stats.isDirectory() && readdirSync(folder).every((each) => each.startsWith("."))) return;
  throw new UserError(`${name} already exists, and is neither empty nor a site of hilo's. Name a new folder.`);
}

/** Replaces an earlier site's files, and leaves any others, such as a host's own settings. */
export function writeSite(folder: string, files: readonly HandoutFile[]): void {
  const stale = writtenEarlier(folder).filter((path) => !files.some((file) => file.path === path));
  for (const { path, bytes } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileAtomic.sync(join(folder, path), Buffer.from(bytes), { fsync: false });
  }
  for (const path of stale) rmSync(join(folder, path), { force: true });
}

function writtenEarlier(folder: string): string[] {
  try {
    const { written } = JSON.parse(readFileSync(join(folder, MANIFEST_FILE), "utf8"));
    return written.filter((path: string) => /^(\w+\/)?\w[\w.-]*$/.test(path));
  } catch {
    return [];
  }
}
