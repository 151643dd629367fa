import { sampleGuess, sampleRange } from "../samples.ts";
import type { Rules } from "../types.ts";

export interface SampleGuess {
  guess: number;
  /** The place of the course's own guess whose turn this one copies. */
  like: number;
}

/**
 * One of the course's sample games under other rules. One that used every attempt still does, another is cut to fit,
 * and no guess is made twice.
 */
export function sampleGuesses(usual: Rules, rules: Rules, guesses: readonly number[]): SampleGuess[] {
  const last = guesses.length - 1;
  const [min, max] = sampleRange(rules);
  const most = Math.min(rules.attempts ?? Number.POSITIVE_INFINITY, max - min + 1);
  const length = guesses.length === usual.attempts ? (rules.attempts ?? last + 1) : Math.min(last + 1, most);
  const used = new Set<number>();
  return Array.from({ length }, (_, at) => {
    const like = at === length - 1 ? last : at % last;
    const wanted = sampleGuess(usual, rules, guesses[like] ?? usual.secret);
    const guess = used.has(wanted) ? nearestUnused(rules, wanted, used) : wanted;
    used.add(guess);
    return { guess, like };
  });
}

/** The key of the line that answers a guess. */
export function replyKey({ secret, close = 0 }: Rules, guess: number): string {
  if (guess === secret) return "correct";
  if (Math.abs(guess - secret) <= close) return "close";
  return guess < secret ? "low" : "high";
}

/** A wrong guess with the same reply where one is left, and otherwise any. */
function nearestUnused(rules: Rules, wanted: number, used: ReadonlySet<number>): number {
  const [min, max] = sampleRange(rules);
  const around = Array.from({ length: used.size + 1 }, (_, at) => [wanted + at + 1, wanted - at - 1]).flat();
  const free = around.filter((guess) => guess >= min && guess <= max && guess !== rules.secret && !used.has(guess));
  return free.find((guess) => replyKey(rules, guess) === replyKey(rules, wanted)) ?? free[0] ?? wanted;
}
