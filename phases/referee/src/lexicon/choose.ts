// Works out which language a program speaks.
import { languages } from "./languages/index.ts";
import { type Lexicon, lexiconOf } from "./lexicon.ts";
import type { LexiconFile } from "./meanings.ts";
import { hasWords, phrasesOf } from "./phrases.ts";

/** Below this share of a text's words, a lexicon knows them only by chance. */
const LEAST_SHARE = 0.3;
/** At this share English needs no help, and the other lexicons are not loaded. */
const ENGLISH_SHARE = 0.8;

const { en, ...others } = languages;
const lexicons = new Map<LexiconFile, Lexicon>();
const english = (): Lexicon => alone(en);

function alone(file: LexiconFile): Lexicon {
  const lexicon = lexicons.get(file) ?? lexiconOf([file]);
  lexicons.set(file, lexicon);
  return lexicon;
}

function shareKnown(lexicon: Lexicon, phrases: readonly string[]): number {
  const terms = phrases.flatMap((text) => lexicon.termsOf(text)).filter(({ text }) => hasWords(text));
  const count = (some: typeof terms) => some.reduce((sum, { text }) => sum + text.split(" ").length, 0);
  return terms.length === 0 ? 1 : count(terms.filter(({ means, value }) => means.size > 0 || value)) / count(terms);
}

/** English is always read, since programs mix it in. `own` has the course's own lines, in whatever language. */
export function lexiconFor(output: string, own?: Partial<LexiconFile>): Lexicon {
  const phrases = [...new Set(phrasesOf(output).map(({ text }) => text))];
  const mine = own ? [own] : [];
  const inEnglish = shareKnown(english(), phrases);
  const isForeign = (file: LexiconFile) => shareKnown(lexiconOf([{ plain: file.foreign }]), phrases) > 0;
  const [best] = (inEnglish >= ENGLISH_SHARE ? [] : Object.values(others))
    .map((file) => ({ file, share: shareKnown(alone(file), phrases) }))
    .filter(({ file, share }) => share >= LEAST_SHARE && !isForeign(file))
    .toSorted((a, b) => b.share - a.share);
  if (!best) return own ? lexiconOf([own, en]) : english();
  return lexiconOf(best.share >= inEnglish ? [...mine, best.file, en] : [...mine, en, best.file]);
}
