import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parse } from "csv-parse/sync";
import { zipSync } from "fflate";
import { onTestFinished } from "vitest";

export { unzipSync } from "fflate";

export const parseCsv = (text) => parse(text, { columns: true, bom: true });

/** A folder that lasts as long as the test. A name that ends in a slash is an empty folder. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hilo-class-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  addFiles(folder, files);
  return folder;
}

export function addFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(name.endsWith("/") ? join(folder, name) : dirname(join(folder, name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(folder, name), contents);
  }
}

/** A value may be text, bytes, or bytes with fflate's options. */
export function zipOf(files) {
  const entries = Object.entries(files).map(([name, one]) => [name, typeof one === "string" ? Buffer.from(one) : one]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}
