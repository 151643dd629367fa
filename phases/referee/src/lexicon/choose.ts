// Works out which language a program speaks.
import { languages } from "./languages/index.ts";
import { isKnown, type Lexicon, lexiconOf } from "./lexicon.ts";
import type { LexiconFile } from "./meanings.ts";
import { hasWords, phrasesOf } from "./phrases.ts";

/** Below this share of a text's words, a lexicon knows them only by chance. */
const LEAST_SHARE = 0.5;
/** Two hints make two phrases. For a lone "Yippee!" the other lexicons are not loaded. */
const FEWEST_PHRASES = 2;

const { en, ...others } = languages;
const english = lexiconOf([en]);

function shareKnown(lexicon: Lexicon, phrases: readonly string[]): number {
  const terms = phrases.flatMap((text) => lexicon.termsOf(text)).filter(({ text }) => hasWords(text));
  const count = (some: typeof terms) => some.reduce((sum, { text }) => sum + text.split(" ").length, 0);
  return terms.length === 0 ? 1 : count(terms.filter(isKnown)) / count(terms);
}

/** Goes by the phrases that are not English, since a student may translate only some of the course's lines. */
export function otherLanguageOf(phrases: readonly string[]): LexiconFile | undefined {
  const strange = phrases.filter((text) => /[a-z]{3}|[^ -~]/.test(text) && shareKnown(english, [text]) <= LEAST_SHARE);
  if (strange.length < FEWEST_PHRASES) return undefined;
  return Object.values(others)
    .map((file) => ({ file, share: shareKnown(lexiconOf([file]), strange) }))
    .filter(({ share }) => share >= LEAST_SHARE)
    .toSorted((a, b) => b.share - a.share)
    .find(({ file }) => shareKnown(lexiconOf([{ plain: file.foreign }]), strange) === 0)?.file;
}

/** English is always read, since programs mix it in. `own` has the course's own lines, in whatever language. */
export function lexiconFor(output: string, own?: Partial<LexiconFile>): Lexicon {
  const phrases = [...new Map(phrasesOf(output).map(({ shape, text }) => [shape, text])).values()];
  const mine = own ? [own] : [];
  const other = otherLanguageOf(phrases);
  if (!other) return own ? lexiconOf([own, en]) : english;
  const isMostlyEnglish = shareKnown(english, phrases) > shareKnown(lexiconOf([other]), phrases);
  return lexiconOf(isMostlyEnglish ? [...mine, en, other] : [...mine, other, en]);
}
