import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Language } from "../languages/types.ts";
import type { SourceFile } from "../result/types.ts";

/** Copies a program into its scratch folder. */
export function writeSources(folder: string, files: readonly SourceFile[], language: Language): void {
  for (const { path, text } of files) {
    mkdirSync(join(folder, dirname(path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  if (language.entryPoint) writeHeaderAliases(folder, files, language);
}

/** Windows and macOS find `Windows.h` or `Utils.h` whatever the letter case, and so must we. */
function writeHeaderAliases(folder: string, files: readonly SourceFile[], { imports }: Language): void {
  for (const [, header = ""] of files.flatMap(({ text }) => [...text.matchAll(imports)])) {
    const lower = header.toLowerCase();
    const own = files.find(({ path }) => basename(path).toLowerCase() === lower);
    const spelt = own ? basename(own.path) : lower;
    const alias = join(folder, dirname((own ?? files[0])?.path ?? ""), header);
    if (spelt !== header && /^[\w .-]+\.h\w*$/i.test(header) && !existsSync(alias)) {
      writeFileSync(alias, `#include <${spelt}>\n`);
    }
  }
}
