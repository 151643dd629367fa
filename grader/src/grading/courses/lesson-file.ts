import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { Phase } from "../../core/course/types.ts";
import type { Locale } from "../../core/text/locales.ts";

const root = join(import.meta.dirname, "../../../..");

/** An author's translation lies beside the English, and ours in the locale's folder. Without one, the English serves. */
export function lessonFile({ folder }: Pick<Phase, "folder">, locale: Locale): string | undefined {
  const builtIn = relative(join(root, "phases"), folder);
  const ours = builtIn.startsWith("..") ? [] : [join(root, "locales", locale, "lessons", `${builtIn}.md`)];
  return [join(folder, `README.${locale}.md`), ...ours, join(folder, "README.md")].find(existsSync);
}
