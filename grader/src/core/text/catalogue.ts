import type { Locale } from "./locales.ts";

export type { Locale };

/** Words for a person. A plain string reads the same in every locale. */
export type Text = string | ((locale: Locale) => string);

/** A phrase is fixed text, a function that fills in values, or a group of phrases. */
export type Phrase = string | ((...values: never[]) => string) | readonly Phrase[] | { readonly [key: string]: Phrase };

export type Catalogue<P> = P extends string
  ? Text
  : P extends (...values: infer Values) => string
    ? (...values: Values) => Text
    : { readonly [Key in keyof P]: Catalogue<P[Key]> };

/** Joins a course's phrases and their translations into one object of `Text`. English fixes the shape. */
export function catalogue<P extends Record<string, Phrase>>(
  phrases: { en: P } & { [Other in Exclude<Locale, "en">]?: NoInfer<P> },
): Catalogue<P> {
  return join(phrases.en, (locale) => phrases[locale]) as Catalogue<P>;
}

export function render(text: Text, locale: Locale): string {
  return typeof text === "string" ? text : text(locale);
}

/** Turns each English phrase into `Text`. Where `translated` has none of the same kind, the English serves. */
export function join(english: unknown, translated: (locale: Locale) => unknown): unknown {
  const phraseIn = (locale: Locale): unknown => {
    const phrase = translated(locale);
    return typeof phrase === typeof english ? phrase : english;
  };
  if (typeof english === "string") return phraseIn;
  if (typeof english === "function") {
    return (...values: unknown[]) =>
      (locale: Locale) =>
        (phraseIn(locale) as (...values: unknown[]) => string)(...values);
  }
  const joined = Object.entries(english as object).map(
    ([key, value]) =>
      [key, join(value, (locale) => (translated(locale) as Record<string, unknown> | undefined)?.[key])] as const,
  );
  return Array.isArray(english) ? joined.map(([, value]) => value) : Object.fromEntries(joined);
}
