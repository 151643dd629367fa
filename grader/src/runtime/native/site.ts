import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Language } from "../../core/program/language.ts";
import type { ProgramSource } from "../../core/program/submission.ts";
import type { SourceFile } from "../../core/result/types.ts";

/** Copies a program into its scratch folder. */
export function writeSources(folder: string, files: readonly SourceFile[]): void {
  for (const { path, text } of files) write(join(folder, path), text);
}

/**
 * A folder of what each game finds around it, for a program that opens files of its submission or keeps some beside its
 * source. It costs a process for each game, so other programs get none.
 */
export function writeStartingFiles(
  folder: string,
  { files, data = [], worksOnFiles }: ProgramSource,
  { savesBesideItself }: Language,
  name = "hilo-start",
): string | undefined {
  const text = files.map((file) => file.text).join("\n");
  const signs = worksOnFiles ? savesBesideItself?.slice(0, 1) : savesBesideItself;
  if (data.length === 0 && !signs?.every((sign) => sign.test(text))) return undefined;
  const start = join(folder, name);
  for (const { path, bytes } of data) write(join(start, path), bytes);
  if (savesBesideItself) for (const file of files) write(join(start, file.path), file.text);
  return start;
}

function write(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
