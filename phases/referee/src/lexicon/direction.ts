// Reads which way a phrase points. "Your guess is higher" and "the number is higher" are opposites, so subject and
// direction are read together.
import { clausesOf } from "./claims.ts";
import { type Lexicon, means, type Term } from "./lexicon.ts";

/** Where a guess lies, seen from the secret. */
export type Side = "low" | "high";

export const sides = ["low", "high"] as const;
export const opposite = (side: Side): Side => (side === "low" ? "high" : "low");

const points = (term: Term | undefined): boolean => means(term, "low", "high", "greater", "less", "big", "small");

/** The sides that a phrase gives. More than one means that it contradicts itself. */
export function sidesIn(lexicon: Lexicon, text: string, guess: number): Side[] {
  const terms = lexicon.termsOf(text);
  const [first, last] = [terms.findIndex(points), terms.findLastIndex(points)];
  if (first < 0 || terms.slice(first, last).some((term) => means(term, "or") || term.text === "/")) return [];
  const found = clausesOf(terms).flatMap((clause) => {
    const places = clause.flatMap((term, at) => (points(term) ? at : []));
    return places.flatMap((at, nth) => {
      const [before, after] = [clause.slice((places[nth - 1] ?? -1) + 1, at), clause.slice(at + 1, places[nth + 1])];
      return sideOf(clause[at] as Term, before, after, guess, nth === places.length - 1) ?? [];
    });
  });
  return [...new Set(found)];
}

function sideOf(word: Term, before: Term[], after: Term[], guess: number, isLast: boolean): Side | undefined {
  if (means(before.at(-1), "not")) return undefined;
  if (means(word, "low", "high")) return means(word, "low") ? "low" : "high";
  if ([before.at(-1), after[0]].some((term) => means(term, "score", "time", "level", "left"))) return undefined;
  if (means(after[0], "attempts") && !means(after[0], "guess", "advice", "number")) return undefined;
  const all = [...before, word, ...after];
  const than = all.findIndex((term) => means(term, "than"));
  const object = than < 0 ? [] : all.slice(than + 1, than < before.length ? before.length : undefined);
  // "It is less than 50" is a clue, and a verdict only if 50 was the guess.
  const compared = (than < 0 ? after.slice(0, 1) : object).find(({ text }) => /\d/.test(text));
  if (compared && compared.value !== guess) return undefined;
  const said: Side = means(word, "greater", "big") ? "high" : "low";
  const subject = before.filter((term) => !object.includes(term));
  const endsInAdvice = isLast && after.length === 1 && means(after[0], "advice") && !means(after[0], "attempts");
  const isOfGuess = !endsInAdvice && (subjectIsGuess(subject, object, all, guess) ?? means(word, "big", "small"));
  return isOfGuess ? said : opposite(said);
}

/** Undefined where the clause names no subject and compares with nothing. */
function subjectIsGuess(before: Term[], object: Term[], all: Term[], guess: number): boolean | undefined {
  const named = before.findLast((term) => means(term, "advice", "guess", "secret"));
  if (named) return means(named, "guess");
  if (all.some((term) => means(term, "thanGuess", "thanSecret"))) return all.some((term) => means(term, "thanSecret"));
  if (object.some((term) => means(term, "guess") || term.value === guess)) return false;
  if (object.some((term) => means(term, "secret", "number"))) return true;
  return before.some(({ text, value }) => value === guess && /\d/.test(text)) ? true : undefined;
}
