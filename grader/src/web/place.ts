import type { LanguageId } from "../core/result/types.ts";
import { type Locale, locales } from "../core/text/locales.ts";
import type { Records } from "./storage.ts";

/** Where a student stands in the course, and how they like the page. */
export interface Place {
  language?: LanguageId;
  locale: Locale;
  /** The id of the phase that they are working on. */
  phase?: string;
  /** How many hints they have seen, by check id. */
  hints: Record<string, number>;
}

export function readPlace(records: Records, offered: readonly LanguageId[]): Place {
  const { language, locale, phase, hints } = records.read<Place>("place") ?? {};
  const wanted = [
    new URLSearchParams(location.search).get("locale"),
    locale,
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  return {
    language: offered.find((id) => id === language),
    locale: wanted.flatMap((name) => locales.find((each) => each === name) ?? [])[0] ?? "en",
    phase,
    hints: Object(hints),
  };
}
