import { remembering } from "./remembering.ts";

/** Lower case, Western digits, and Arabic without its optional marks and letter variants. */
export function normalise(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^\p{ASCII}]/u.test(lower)) return lower;
  return lower
    .normalize("NFKC")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\u064b-\u0652]|\u0640|\u200e|\u200f/g, "")
    .replace(/[أإآ]/g, "ا")
    .replaceAll("ى", "ي")
    .replaceAll("ة", "ه")
    .replaceAll("’", "'")
    .replaceAll("−", "-");
}

/** A dash is a minus sign only where it does not join two things, as it does in "1-100". */
export const numberSource = "(?:(?<![\\w)-])-)?\\d+(?:\\.\\d+)?";
const numberPattern = new RegExp(numberSource, "g");

export const guessWord = /\bguess\b|خمن|تخمين/;

export function numbersIn(text: string): number[] {
  return (normalise(text).match(numberPattern) ?? []).map(Number);
}

/** What stays the same in a message when only its numbers and spacing change. */
export const shapeOf = remembering((text: string): string => {
  return normalise(text).replace(numberPattern, "#").replace(/\s+/g, " ").trim();
});

export function linesOf(text: string): string[] {
  return text.split(/[\r\n]/).filter((line) => line.trim() !== "");
}

export const lastLineOf = remembering((text: string): string => {
  return linesOf(text).at(-1) ?? "";
});

/** The lines of `text` whose shape is in none of the others. */
export function linesOnlyIn(text: string, ...others: string[]): string[] {
  const known = new Set(others.flatMap(linesOf).map(shapeOf));
  return linesOf(text).filter((line) => !known.has(shapeOf(line)));
}
