import { basename, dirname, join } from "pathe";
import type { SourceFile } from "../../core/result/types.ts";
import { includes } from "./files.ts";

/** Windows and macOS find `Windows.h` or `Utils.h` whatever the letter case, and so must we. */
export function headerAliases(files: readonly SourceFile[]): SourceFile[] {
  return files
    .flatMap(({ text }) => [...text.matchAll(includes)])
    .flatMap(([, header = ""]) => {
      const lower = header.toLowerCase();
      const own = files.find(({ path }) => basename(path).toLowerCase() === lower);
      const spelt = own ? basename(own.path) : lower;
      const path = join(dirname((own ?? files[0])?.path ?? ""), header);
      const isNeeded =
        spelt !== header && /^[\w .-]+\.h\w*$/i.test(header) && !files.some((file) => file.path === path);
      return isNeeded ? [{ path, text: `#include <${spelt}>\n` }] : [];
    });
}
