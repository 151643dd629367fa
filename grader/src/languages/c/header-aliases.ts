import { existsSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { SourceFile } from "../../core/result/types.ts";
import { includes } from "./files.ts";

/** Windows and macOS find `Windows.h` or `Utils.h` whatever the letter case, and so must we. */
export function writeHeaderAliases(folder: string, files: readonly SourceFile[]): void {
  for (const [, header = ""] of files.flatMap(({ text }) => [...text.matchAll(includes)])) {
    const lower = header.toLowerCase();
    const own = files.find(({ path }) => basename(path).toLowerCase() === lower);
    const spelt = own ? basename(own.path) : lower;
    const alias = join(folder, dirname((own ?? files[0])?.path ?? ""), header);
    if (spelt !== header && /^[\w .-]+\.h\w*$/i.test(header) && !existsSync(alias)) {
      writeFileSync(alias, `#include <${spelt}>\n`);
    }
  }
}
