// Finds the words of a lexicon in a phrase.
import { type LexiconFile, type Meaning, meanings } from "./meanings.ts";
import { hasWords, normalise, numberSource, remembering, toNumber } from "./phrases.ts";

/** One word, number or symbol, or several that a lexicon lists together. */
export interface Term {
  text: string;
  /** Empty if no lexicon lists it. */
  means: ReadonlySet<Meaning>;
  /** Of a number, in digits or in words. */
  value?: number;
}

export interface Lexicon {
  /** `text` is a phrase's. */
  termsOf(text: string): readonly Term[];
  /** What people type for yes, or for no. */
  answers(meaning: "yes" | "no"): string[];
}

interface Entry {
  phrase: string;
  meaning?: Meaning;
  value?: number;
}

/** Chinese and Japanese have no spaces, so each of their characters is a word. */
const unspaced = "\\u3040-\\u30ff\\u3400-\\u9fff";
const asciiToken = new RegExp(`${numberSource}|[a-z]+|[^\\s'"_]`, "g");
let anyToken: RegExp | undefined;

function tokensOf(text: string): string[] {
  if (!/[\u0080-\uffff]/.test(text)) return text.match(asciiToken) ?? [];
  anyToken ??= new RegExp(`${numberSource}|[${unspaced}]|(?:(?![${unspaced}])[\\p{L}\\p{M}])+|[^\\s'"_]`, "gu");
  return text.match(anyToken) ?? [];
}

const isNumber = (token: string): boolean => /\d/.test(token);

/** Letters that no language has carry each star through the tokeniser. */
const wordsOf = remembering((phrase) =>
  tokensOf(normalise(phrase).replaceAll("*", "qqq")).flatMap((word) =>
    word === "-" ? [] : word.replaceAll("qqq", "*"),
  ),
);

function fits(pattern: string, token: string | undefined): boolean {
  if (token === undefined || pattern === token) return pattern === token;
  if (pattern === "#") return isNumber(token);
  const [opens, ends] = [pattern.startsWith("*"), pattern.endsWith("*")];
  const stem = pattern.slice(Number(opens), ends ? -1 : undefined);
  return opens && ends ? token.includes(stem) : opens ? token.endsWith(stem) : ends && token.startsWith(stem);
}

const indexes = new WeakMap<Partial<LexiconFile>, Map<string, Entry[]>>();

/** By first word; those that start with a star or a number are under "". The rest is cut into words only when met. */
function indexOf(file: Partial<LexiconFile>): Map<string, Entry[]> {
  const known = indexes.get(file);
  if (known) return known;
  const index = new Map<string, Entry[]>();
  indexes.set(file, index);
  const add = (entry: Entry) => {
    const first = /^[a-z]+(?=[ ']|$)/.exec(entry.phrase)?.[0] ?? wordsOf(entry.phrase)[0];
    const key = first && /[*#]/.test(first) ? "" : first;
    if (key !== undefined && !index.get(key)?.push(entry)) index.set(key, [entry]);
  };
  for (const meaning of meanings) for (const phrase of file[meaning] ?? []) add({ phrase, meaning });
  for (const [at, words] of (file.counts ?? []).entries()) for (const phrase of words) add({ phrase, value: at + 1 });
  return index;
}

/** Where two files list the same words, the earlier one says what they mean. */
export function lexiconOf(files: readonly Partial<LexiconFile>[]): Lexicon {
  const longestAt = (tokens: readonly string[], at: number): { length: number; entries: Entry[] } => {
    let best = { length: 0, entries: [] as Entry[] };
    for (const index of files.map(indexOf)) {
      const found = [...(index.get(tokens[at] ?? "") ?? []), ...(index.get("") ?? [])].filter(({ phrase }) =>
        wordsOf(phrase).every((word, offset) => fits(word, tokens[at + offset])),
      );
      const length = Math.max(0, ...found.map(({ phrase }) => wordsOf(phrase).length));
      const longest = found.filter(({ phrase }) => wordsOf(phrase).length === length);
      const spelt = longest.filter(({ phrase }) => !phrase.includes("*"));
      if (length > best.length) best = { length, entries: spelt.length > 0 ? spelt : longest };
    }
    return best;
  };

  return {
    answers: (meaning) => files.flatMap((file) => file[meaning]?.slice(0, 1) ?? []),
    termsOf: remembering((text) => {
      const tokens = tokensOf(text.replace(/(?<=[^\d\s-])-(?=[^\d\s-])/g, " ").replace(/\.{4,}/g, ":"));
      const terms: Term[] = [];
      for (let at = 0; at < tokens.length; ) {
        const { length, entries } = longestAt(tokens, at);
        const words = tokens.slice(at, at + Math.max(length, 1));
        const digits = words.find(isNumber);
        const means = new Set(entries.flatMap((entry) => entry.meaning ?? []));
        const value = digits ? toNumber(digits) : entries.find((entry) => entry.value)?.value;
        terms.push({ text: words.join(" "), means, value });
        at += words.length;
      }
      return terms;
    }),
  };
}

/** Games repeat their phrases, so each is read once with each lexicon. */
export function rememberingFor<Value>(
  read: (lexicon: Lexicon, text: string) => Value,
): (lexicon: Lexicon, text: string) => Value {
  const readers = new WeakMap<Lexicon, (text: string) => Value>();
  return (lexicon, text) => {
    if (!readers.has(lexicon))
      readers.set(
        lexicon,
        remembering((each) => read(lexicon, each)),
      );
    return readers.get(lexicon)?.(text) as Value;
  };
}

export const means = (term: Term | undefined, ...wanted: Meaning[]): boolean =>
  term !== undefined && wanted.some((meaning) => term.means.has(meaning));

export const isDigits = (term: Term | undefined): boolean => isNumber(term?.text ?? "");

export const isKnown = (term: Term): boolean => term.means.size > 0 || term.value !== undefined || !hasWords(term.text);
