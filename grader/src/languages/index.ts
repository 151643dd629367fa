import { extname } from "pathe";
import type { Language } from "../core/program/language.ts";
import type { LanguageId } from "../core/result/types.ts";
import type { NativeLanguage } from "../runtime/native/toolchain.ts";
import { c, cpp } from "./c/index.ts";
import { java } from "./java/index.ts";
import { javaScript, typeScript } from "./node/index.ts";
import { python } from "./python/index.ts";

export const languages: Readonly<Record<LanguageId, NativeLanguage>> = {
  ts: typeScript,
  js: javaScript,
  c,
  cpp,
  py: python,
  java,
};

/** In the order in which a student is offered them. */
export const languageIds = Object.keys(languages) as LanguageId[];

export function languageOf(path: string): Language | undefined {
  const extension = extname(path).toLowerCase();
  return Object.values(languages).find(({ extensions }) => extensions.includes(extension));
}
