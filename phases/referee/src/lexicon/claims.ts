// Reads whether a phrase claims a win, a loss, a miss or a near miss.
import { isDigits, type Lexicon, means, rememberingFor, type Term } from "./lexicon.ts";
import type { Meaning } from "./meanings.ts";
import { hasWords, phrasesOf } from "./phrases.ts";

type Claim = "win" | "loss" | "miss" | "close";

const isBreak = (term: Term | undefined): boolean => /^[,;:()[\]|،؛、—–-]$/.test(term?.text ?? "");

/** Only words and numbers. Commas around a number or an aside, as in "your guess, 40, is higher", end no clause. */
export function clausesOf(terms: readonly Term[]): Term[][] {
  const clauses: Term[][] = [[]];
  let isInAside = false;
  for (const [at, term] of terms.entries()) {
    const next = terms[at + 1];
    if (isBreak(term)) {
      const opensAside = means(next, "aside") || (isDigits(next) && /^[,)]$/.test(terms[at + 2]?.text ?? ""));
      const isCompared = means(next, "thanGuess", "thanSecret") || (means(next, "than") && next?.means.size === 1);
      const followsVerb = term.text === ":" && means(terms[at - 2], "guess") && means(terms[at - 1], "plain");
      if (!isInAside && !opensAside && !isCompared && !followsVerb) clauses.push([]);
      isInAside = opensAside;
    } else if (hasWords(term.text) || isDigits(term)) clauses.at(-1)?.push(term);
  }
  return clauses;
}

export const claims = (lexicon: Lexicon, text: string, meaning: Claim): boolean =>
  claimsIn(lexicon, text).includes(meaning);

/** A question claims nothing, and neither does "not correct", "Won: no" or "Won: 2". */
const claimsIn = rememberingFor((lexicon, text): Claim[] => {
  const clauses = /[?؟]$/.test(text) ? [] : clausesOf(lexicon.termsOf(text));
  return (["win", "loss", "miss", "close"] as const).filter((meaning) => isClaimed(clauses, meaning));
});

function isClaimed(clauses: readonly Term[][], meaning: Claim): boolean {
  return clauses.some((clause, nth) =>
    clause.some((term, at) => {
      if (!means(term, meaning)) return false;
      const [before, after] = [clause.slice(0, at), clause.slice(at + 1)];
      const [next, ...rest] = [...after, ...(clauses[nth + 1] ?? [])];
      const isAnsweredNo = meaning !== "miss" && rest.length === 0 && (means(next, "no") || next?.value === 0);
      const isTally = meaning === "win" && [next, rest[0]].some(isDigits) && rest.length <= 1;
      return (
        !isAnsweredNo && !isTally && !before.some((each) => means(each, "not")) && !isTakenBack(meaning, before, after)
      );
    }),
  );
}

/** As in "almost got it", "you got it wrong", "enter it correctly" and "you lost a life". */
function isTakenBack(meaning: Claim, before: Term[], after: Term[]): boolean {
  if (meaning === "miss" || meaning === "close") return meaning === "close" && means(after[0], "not");
  if (before.some((term) => means(term, "close")) || (meaning === "win" && means(after[0], "not"))) return true;
  const isOrder = (term: Term) => means(term, "advice") && !means(term, "attempts");
  if (meaning === "win")
    return [...before, ...after].some((term) => isOrder(term) || means(term, "miss", "low", "high"));
  const isAmount = ([count, unit]: Term[]) => Boolean(count?.value) && means(unit, "attempts", "score");
  return isAmount(after) || isAmount(before.slice(-2)) || (isAmount(after.slice(1)) && means(after[2], "score"));
}

/** Whether any phrase of some output has a word with one of these meanings. */
export const mentions = (lexicon: Lexicon, output: string, ...wanted: Meaning[]): boolean =>
  phrasesOf(output).some(({ text }) => lexicon.termsOf(text).some((term) => means(term, ...wanted)));
