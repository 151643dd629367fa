// Cuts output into phrases, and reduces each to its shape and its numbers. Nothing here knows a language.

/** A sentence, or a line with no full stop. */
export interface Phrase {
  /** In the form that `normalise` gives. */
  text: string;
  /** What stays the same when only numbers, spacing and the length of a row of symbols change. */
  shape: string;
}

/** A dash is a minus sign only where it does not join two things, as it does in "1-100". */
export const numberSource = "(?:(?<![\\w)-])-)?\\d+(?:,\\d{3}(?!\\d))*(?:\\.\\d+)?";
const numberPattern = new RegExp(numberSource, "g");
/** No game says this much in one turn, and a runaway's output need not be read. */
const LONGEST_TEXT = 8000;
const MOST_REMEMBERED = 5000;

/** Games repeat their lines, so each is read once. */
export function remembering<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const value = known.get(text);
    if (value !== undefined) return value;
    if (known.size > MOST_REMEMBERED) known.clear();
    return known.set(text, read(text)).get(text) as Value;
  };
}

const sameLetters: Readonly<Record<string, string>> = { ı: "i", ß: "ss", ى: "ي", ة: "ه", "’": "'", "−": "-" };

/** Lower case and Western digits, without the accents and optional marks that people type or leave out. */
export function normalise(text: string): string {
  const lower = text.toLowerCase();
  if (!/[\u0080-\uffff]/.test(lower)) return lower;
  return lower
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|[\u064b-\u0655]|\u0640|\u200e|\u200f|\ufe0f/g, "")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[ıßىة’−]/g, (letter) => sameLetters[letter] ?? letter);
}

export const toNumber = (digits: string): number => Number(digits.replaceAll(",", ""));

export const numbersIn = (text: string): number[] => (normalise(text).match(numberPattern) ?? []).map(toNumber);

/** The class of all letters takes milliseconds to compile, so plain ASCII does without it. */
export const hasWords = (text: string): boolean => /[a-z]/i.test(text) || (/[^ -~]/.test(text) && /\p{L}/u.test(text));

export const linesOf = (text: string): string[] => text.split(/[\r\n]/).filter((line) => line.trim() !== "");

/** The stop in "your no. is higher" ends nothing. */
const phrasesOfLine = remembering((line): readonly Phrase[] =>
  normalise(line)
    .split(/(?<=[!?。؟])(?![!?'")])|(?<=[^\d\s.]\.|\D \d+\.)(?![\d.]| is )/)
    .map((part) => part.replace(/\s+/g, " ").trim())
    .filter((text) => text !== "")
    .map((text) => ({
      text,
      shape: text
        .replace(numberPattern, "#")
        .replace(/#(?:,? ?#)+/g, "#")
        .replace(/([^\w\s])(?: ?\1)+/gu, "$1"),
    })),
);

export const phrasesOf = remembering((text): readonly Phrase[] => {
  const ends = text.length > LONGEST_TEXT ? [text.slice(0, LONGEST_TEXT / 2), text.slice(-LONGEST_TEXT / 2)] : [text];
  return ends.flatMap(linesOf).flatMap(phrasesOfLine);
});

export const shapesOf = remembering((text): readonly string[] => phrasesOf(text).map(({ shape }) => shape));

export const shapeOf = (text: string): string => shapesOf(text).join("\n");

/** What a program is asking with: its last words and any bare ">" after them. A "(y/n)" goes with its question. */
export const promptOf = remembering((output): string => {
  const shapes = shapesOf(output);
  const last = Math.max(shapes.findLastIndex(hasWords), 0);
  const isOnlyKeys = /[?؟]$/.test(shapes[last - 1] ?? "") && /^[([]|[^#\s] ?\/ ?[^#\s]/.test(shapes[last] ?? "");
  return shapes.slice(last - Number(isOnlyKeys)).join(" ");
});
