import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { HandoutFile } from "./runtime-files.ts";

/** Never replaces a file. Modes are set afresh, since the originals may be read-only. */
export function writeFiles(folder: string, files: readonly HandoutFile[]): void {
  for (const { path, bytes, executable } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, { flag: "wx", mode: executable ? 0o777 : 0o666 });
  }
}
