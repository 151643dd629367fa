import type { Locale } from "../core/text/catalogue.ts";
import { locales } from "../core/text/locales.ts";

let remembered: Locale | undefined;

/** Makes a student's earlier `--locale` the default for the rest of this command, its error messages included. */
export function recallLocale(locale: Locale | undefined): void {
  remembered = locale;
}

/** `--locale`, else the one recalled, else the first locale variable that is set, in the order that gettext reads them. */
export function chooseLocale(flag: Locale | undefined, env: NodeJS.ProcessEnv = process.env): Locale {
  const chosen = flag ?? remembered;
  if (chosen) return chosen;
  const system = env.LC_ALL || env.LC_MESSAGES || env.LANG || "";
  const preferred = /^(C|POSIX)$/.test(system) ? [] : [...(env.LANGUAGE ?? "").split(":"), system];
  const known = preferred.map((name) => locales.find((locale) => locale === name.split(/[_.@-]/)[0]?.toLowerCase()));
  return known.find((locale) => locale !== undefined) ?? "en";
}
