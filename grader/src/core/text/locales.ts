import { translations } from "../../../../locales/index.ts";

export type Locale = "en" | keyof typeof translations;
export const locales = ["en", ...Object.keys(translations)] as readonly Locale[];

/** What hilo must know of a locale besides its sentences. */
export interface Writing {
  /** In the language itself. */
  name: string;
  /** Matches a letter of its script, if that runs from right to left. */
  rightToLeft?: RegExp;
  /** Answers to a question, in lower case. The English ones always count too. */
  yes: readonly string[];
  no: readonly string[];
  /** The word that begins a lesson's heading such as `## Phase 2: …`. */
  phase: string;
}

const writings: Readonly<Record<Locale, Writing>> = {
  en: { name: "English", yes: ["y", "yes"], no: ["n", "no"], phase: "Phase" },
  ...translations,
};

export const writingOf = (locale: Locale): Writing => writings[locale];
