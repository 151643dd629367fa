export const locales = ["en", "ar"] as const;
export type Locale = (typeof locales)[number];

/** Words for a person. A plain string reads the same in every locale. */
export type Text = string | ((locale: Locale) => string);

/** A phrase is fixed text, a function that fills in values, or a group of phrases. */
type Phrase = string | ((...values: never[]) => string) | readonly Phrase[] | { readonly [key: string]: Phrase };

export type Catalogue<P> = P extends string
  ? Text
  : P extends (...values: infer Values) => string
    ? (...values: Values) => Text
    : { readonly [Key in keyof P]: Catalogue<P[Key]> };

/**
 * Joins the translations of a set of phrases into one object of `Text`.
 * English fixes the shape, so a missing translation fails the type check.
 */
export function catalogue<P extends Record<string, Phrase>>(phrases: { en: P; ar: NoInfer<P> }): Catalogue<P> {
  // An outside course is loaded without a type check, so it may come with English alone.
  return join({ en: phrases.en, ar: phrases.ar ?? phrases.en }) as Catalogue<P>;
}

export function render(text: Text, locale: Locale): string {
  return typeof text === "string" ? text : text(locale);
}

function join(phrase: Record<Locale, unknown>): unknown {
  const { en, ar } = phrase;
  if (typeof en === "string") return (locale: Locale) => phrase[locale];
  if (typeof en === "function") {
    return (...values: unknown[]) =>
      (locale: Locale) =>
        (phrase[locale] as (...values: unknown[]) => string)(...values);
  }
  const joined = Object.entries(en as object).map(
    ([key, value]) => [key, join({ en: value, ar: (ar as Record<string, unknown>)[key] })] as const,
  );
  return Array.isArray(en) ? joined.map(([, value]) => value) : Object.fromEntries(joined);
}
