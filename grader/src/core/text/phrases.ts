import { type CompleteLocale, translations } from "../../../../locales/index.ts";
import { type Catalogue, join, type Phrase } from "./catalogue.ts";

export { locales } from "./locales.ts";

/**
 * Our own English text, as `Text` that is translated by the section called `name` in each folder of `locales/`.
 * Where the English is worked out from other values, such as a game's rules, that section is a function of `values`.
 */
export function phrases<Name extends string, English extends Record<string, Phrase>>(
  name: Name,
  english: English & NoInfer<FitsEveryLocale<Name, English>>,
  ...values: ValuesOf<Section<CompleteLocale, Name>>
): Catalogue<English> {
  const sections = Object.entries(translations).map(([locale, { text }]) => {
    const section = (text as Record<string, unknown>)[name];
    return [locale, typeof section === "function" ? section(...values) : section];
  });
  const byLocale = Object.fromEntries(sections);
  return join(english, (locale) => byLocale[locale]) as Catalogue<English>;
}

// The rest has the type checker compare each translation with its English, and report at the English phrase.

type Translations = typeof translations;

type Section<L extends keyof Translations, Name> = Name extends keyof Translations[L]["text"]
  ? Translations[L]["text"][Name]
  : Record<never, never>;

type ValuesOf<S> = S extends (...values: infer Values) => unknown ? Values : [];
type PhrasesOf<S> = S extends (...values: never[]) => infer Phrases ? Phrases : S;

/** Inferring one parameter from a union of functions gives the intersection of theirs. */
type FitsEveryLocale<Name, English> = {
  [L in keyof Translations]: (fits: Fits<English, PhrasesOf<Section<L, Name>>, L>) => void;
}[keyof Translations] extends (fits: infer All) => void
  ? All
  : never;

type Fits<English, Translated, L> = Translated extends string | readonly unknown[] | ((...values: never[]) => string)
  ? Translated extends English
    ? unknown
    : { takesOtherValuesIn: L }
  : {
      [Key in keyof Translated | (L extends CompleteLocale ? keyof English : never)]: Key extends keyof Translated
        ? Fits<English[Key & keyof English], Translated[Key], L>
        : { needsTranslatingInto: L };
    };
