// Reads whether a phrase claims a win, a loss, a miss or a near miss.
import { type Lexicon, means, type Term } from "./lexicon.ts";
import type { Meaning } from "./meanings.ts";
import { phrasesOf } from "./phrases.ts";

/** Brackets and commas around a number, as in "your guess, 40, is higher", do not end a clause. */
export function clausesOf(terms: readonly Term[]): Term[][] {
  const clauses: Term[][] = [[]];
  const isNumber = (at: number) => /^-?\d/.test(terms[at]?.text ?? "");
  for (const [at, term] of terms.entries()) {
    const isBreak = /^[,;:()[\]|،؛、—–-]$/.test(term.text);
    const wrapsNumber = (isNumber(at + 1) && !/^[a-z]/.test(terms[at + 2]?.text ?? "")) || isNumber(at - 1);
    if (isBreak && !wrapsNumber) clauses.push([]);
    else if (!isBreak && !/^[.!?*=<>¡¿。؟]$/.test(term.text)) clauses.at(-1)?.push(term);
  }
  return clauses;
}

/** A question claims nothing, and neither does "not correct" or "Won: no". */
export function claims(lexicon: Lexicon, text: string, meaning: "win" | "loss" | "miss" | "close"): boolean {
  if (/[?؟]$/.test(text)) return false;
  const clauses = clausesOf(lexicon.termsOf(text));
  return clauses.some((clause, nth) => {
    const at = clause.findIndex((term) => means(term, meaning));
    const [next, ...rest] = [...clause.slice(at + 1), ...(clauses[nth + 1] ?? [])];
    const isAnsweredNo = rest.length === 0 && (means(next, "no") || next?.value === 0);
    return at >= 0 && !clause.slice(0, at).some((term) => means(term, "not")) && !isAnsweredNo;
  });
}

/** Whether any phrase of some output has a word with one of these meanings. */
export const mentions = (lexicon: Lexicon, output: string, ...wanted: Meaning[]): boolean =>
  phrasesOf(output).some(({ text }) => lexicon.termsOf(text).some((term) => means(term, ...wanted)));
