import { type Locale, locales } from "../text/catalogue.ts";

/** `--locale`, else the first locale variable that is set, in the order that gettext reads them. */
export function chooseLocale(flag: Locale | undefined, env: NodeJS.ProcessEnv = process.env): Locale {
  if (flag) return flag;
  const system = env.LC_ALL || env.LC_MESSAGES || env.LANG || "";
  const preferred = /^(C|POSIX)$/.test(system) ? [] : [...(env.LANGUAGE ?? "").split(":"), system];
  const known = preferred.map((name) => locales.find((locale) => locale === name.split(/[_.@-]/)[0]?.toLowerCase()));
  return known.find((locale) => locale !== undefined) ?? "en";
}
