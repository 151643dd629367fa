// Finds the count of attempts left that a lost round shows after each wrong guess.
import { mentions } from "../lexicon/claims.ts";
import { phrasesOf } from "../lexicon/phrases.ts";
import type { Attempt, Round } from "../observe/rounds.ts";
import type { Route } from "../reach/route.ts";
import { isPlain } from "./answers.ts";
import { numbersOf, type Shown } from "./numbers.ts";

export interface Countdown {
  counts: { attempt: Attempt; left: number }[];
  /** What it counts down from. A program with a wrong limit may count from its own or from the course's. */
  base: number;
  /** False where nothing says that it is the attempts left which it counts. */
  isSure: boolean;
}

/** A falling number that starts further than this from the attempts left counts something else, such as points. */
const FURTHEST_OUT = 3;

export function countdownOf(route: Route, { attempts }: Round, limit: number): Countdown {
  const unfair = attempts.findIndex(({ isFair }) => !isFair);
  const rows = attempts
    .slice(0, unfair < 0 ? undefined : unfair)
    .filter(({ goesOn }) => goesOn)
    .map((attempt) => ({ attempt, shown: numbersOf(route, phrasesOf(attempt.reply)) }));
  const startsOf = (slot: string) =>
    rows.flatMap(({ attempt, shown }) =>
      shown.flatMap((each) => (each.slot === slot ? each.value + attempt.number : [])),
    );
  const falls = ({ slot, value }: Shown, attempt: Attempt) => {
    const starts = startsOf(slot);
    const steady = starts.filter((start) => start === starts[0]).length;
    return (
      steady >= Math.min(3, Math.max(limit - 1, 2)) &&
      Math.abs((starts[0] ?? 0) - limit) <= FURTHEST_OUT &&
      value !== attempt.guess
    );
  };
  const namesAttempts = ({ phrase, label }: Shown) =>
    (label === "left" && (phrase.text.search(/\d/) < 0 || isPlain(route, phrase))) ||
    ((label === "left" || label === "attempts") && mentions(route.lexicon, phrase.text, "attempts"));
  const isNamed = (each: Shown) =>
    each.label === "left" && namesAttempts(each) && (!each.isInWords || each.phrase.text.search(/\d/) < 0);
  const bases = [limit, route.rules.attempts ?? limit];
  const chosen = rows.flatMap(({ attempt, shown }) => {
    const candidates = shown.filter((each) => falls(each, attempt) || isNamed(each));
    const inPhrases = shown.filter((each) => candidates.some(({ phrase }) => phrase === each.phrase));
    const right = bases.flatMap((base) => inPhrases.filter(({ value }) => value + attempt.number === base));
    const best = right[0] ?? candidates.find((each) => falls(each, attempt)) ?? candidates[0];
    // "Attempt 2 of 7 (5 more after it)" counts from the attempt to come.
    const looksAhead =
      best &&
      shown.some(
        (each) => each.phrase === best.phrase && startsOf(each.slot).every((start, at) => start === 2 * at + 3),
      );
    return best
      ? {
          attempt,
          left: best.value,
          isSure: !looksAhead && inPhrases.some((each) => each.phrase === best.phrase && namesAttempts(each)),
        }
      : [];
  });
  const start = chosen[0] ? chosen[0].left + chosen[0].attempt.number : limit;
  return { counts: chosen, base: bases.includes(start) ? start : limit, isSure: chosen.some(({ isSure }) => isSure) };
}
