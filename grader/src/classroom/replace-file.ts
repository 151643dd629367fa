import { renameSync, writeFileSync } from "node:fs";

/** A reader, or a crash, meets the old contents or the new and never a part. */
export function replaceFile(path: string, contents: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}
