import { extname } from "node:path";
import type { LanguageId } from "../core/result/types.ts";
import { c, cpp } from "./c/records.ts";
import { javaScript, typeScript } from "./node/records.ts";
import { python } from "./python/native.ts";
import type { Language } from "./types.ts";

export const languages: Readonly<Record<LanguageId, Language>> = { ts: typeScript, js: javaScript, c, cpp, py: python };

export function languageOf(path: string): Language | undefined {
  const extension = extname(path).toLowerCase();
  return Object.values(languages).find(({ extensions }) => extensions.includes(extension));
}

/** Blanks out comments and the insides of strings, and leaves everything else where it was. */
export function codeOf(text: string, { literals }: Language): string {
  return text.replace(literals, (literal) => {
    const blank = literal.replace(/[^\n]/g, " ");
    const quote = /^["'`]/.exec(literal)?.[0];
    return quote && literal.length > 1 && literal.endsWith(quote) ? `${quote}${blank.slice(1, -1)}${quote}` : blank;
  });
}
