// Finds the counts of attempts left that a lost game shows.
import { attemptWord, countdownsIn, type Loss, slotsIn } from "@hilo/referee";

/** A count of attempts left, with the number of guesses made by then. */
export interface Count {
  used: number;
  left: number;
}

interface Countdown {
  counts: Count[];
  /** False where the words do not say that it is the attempts left which it counts. */
  isSure: boolean;
}

/** A number that starts further than this from the attempts left counts something else, such as points. */
const FURTHEST_OUT = 3;
const namesAttempts = new RegExp(`\\b(?:${attemptWord}|left|remain\\w*)\\b|محاول`);
/** "5 more after this one" and "5 misses to spare" are right when six attempts are left. */
const countsAnotherWay = /\b(?:after|spare|extra|miss(?:es)?|mistakes?|wrong (?:guess|answer)\w*)\b(?![!.,])|بعد/;

/** The counts that are shown before the game ends. */
export function countdownOf({ game, limit }: Loss): Countdown {
  const replies = game.rounds.slice(0, limit - 1).map(({ reply }) => reply);
  const counts = replies.flatMap((reply, round) => countdownsIn(reply).map((left) => ({ used: round + 1, left })));
  const isAnotherWay = replies.some((reply) => /\bafter this\b/i.test(reply));
  return counts.length > 0 ? { counts, isSure: !isAnotherWay } : fallingNumber(replies, limit);
}

/** In any words, a number that falls by one at each wrong guess is a countdown. */
function fallingNumber(replies: readonly string[], limit: number): Countdown {
  const rows = replies.map(slotsIn);
  const candidates = [...(rows[0] ?? [])].flatMap(([name, { value, line }]) => {
    const counts = rows.flatMap((row, round) => {
      const left = row.get(name)?.value;
      return left === undefined ? [] : { used: round + 1, left };
    });
    const falls = counts.length >= 3 && counts.every(({ used, left }) => used + left === value + 1);
    const error = Math.abs(value + 1 - limit);
    const isSure = (namesAttempts.test(line) || /[♥❤]/.test(line)) && !countsAnotherWay.test(line);
    return falls && error <= FURTHEST_OUT ? { counts, isSure, error } : [];
  });
  return candidates.toSorted((a, b) => a.error - b.error)[0] ?? { counts: [], isSure: false };
}
