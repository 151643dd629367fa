// Finds which secrets can come up: by steering the draw, or failing that by playing many games.
import type { Program } from "@hilo/grader";
import type { Secret } from "../reach/confirm.ts";
import { foresee, play, secretIn } from "../reach/game.ts";
import { remembered } from "../reach/remember.ts";
import { replyIn } from "../reach/reply.ts";
import type { Route } from "../reach/route.ts";
import { leaningOf } from "../reach/search.ts";
import { along, isInside, type Span, sizeOf, spanOf } from "../reach/setup.ts";
import { type Place, setupAt } from "./place.ts";
import { findSteering, type Oracle, type Range } from "./steering.ts";

/** Twenty secrets all miss the top or the bottom two fifths of a range about once in 14,000 times. */
const SAMPLES = 20;
const REACH = 0.4;
/** Enough to meet, 19 times in 20, a secret one past an end of 100. The runs are fixed, so the verdict is too. */
const LEAST_GAMES_EACH = 3;
/** A number that can come up fails to in so many games about once in 8,000 times. */
const MOST_GAMES_EACH = 9;
const LARGEST_HUNT = 130;
const MOST_LITERALS = 14;

/** The numbers in the code are the likeliest to be treated unlike the rest. */
export const literalsIn = remembered((program: Program): number[] => {
  const numbers = program.code.flatMap(({ text }) => text.match(/(?<![\w.])\d{1,7}(?![\w.])/g) ?? []).map(Number);
  return [...new Set(numbers)].sort((a, b) => b - a);
});

/** Undefined if no secret can be found here. */
export const rangeAt = remembered(async (route: Route, place: Place): Promise<Range | undefined> => {
  const span = spanOf(route.rules, place);
  const suspects = place.after
    ? []
    : literalsIn(route.program)
        .filter((value) => isInside(value, span))
        .slice(0, MOST_LITERALS);
  const oracle: Oracle = async (draw, likely) => {
    const setup = setupAt(place, draw);
    // A loop that tests the last round's guess before reading a new one skips a round with that secret.
    const isSkipped = place.after?.steps.at(-1) === likely && (await play(route, setup, [likely])).guesses.length === 0;
    return isSkipped ? { setup, value: likely, certainty: "beyond" } : secretIn(route, setup, likely);
  };
  const { range, samples, missed } = await findSteering(oracle, span, suspects, (draw, likely) => {
    if (route.known) foresee(route, { setup: setupAt(place, draw), value: likely }, [likely]);
  });
  if (range || samples.length === 0) return range;
  // Another run would change the earlier round's secret too.
  for (let run = 1; run <= SAMPLES && !place.after; run++) {
    const { low, top } = spread(samples);
    if (!isInside(low.value, span) || !isInside(top.value, span)) break;
    if (run > 4 && (low.value === top.value || route.habits.leanings.size === 0)) break;
    const secret = await secretIn(route, { ...setupAt(place, "none"), run }, samples.at(-1)?.value ?? span[0]);
    if (secret) samples.push(secret);
  }
  const sampled = spread(samples);
  // Twenty secrets that are all a multiple of one step apart are no accident.
  const step = samples.reduce((divisor, { value }) => greatestDivisor(divisor, value - sampled.low.value), 0);
  if (step > 1 && samples.length > SAMPLES && fits(sampled, span))
    return { ...sampled, gap: { value: sampled.low.value + 1, games: samples.length } };
  const isWorthHunting = !place.after && varies(sampled) && fits(sampled, span) && sizeOf(span) <= LARGEST_HUNT;
  return isWorthHunting && route.known?.certainty === "won" ? hunt(route, place, samples, missed) : sampled;
});

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

function spread(samples: readonly Secret[]): Range {
  const sorted = samples.toSorted((a, b) => a.value - b.value);
  return { low: sorted[0] as Secret, top: sorted.at(-1) as Secret, samples, isExact: false };
}

export const varies = ({ low, top }: Range): boolean => low.value !== top.value;

/** Whether a range is the one asked for. One that was only sampled is wrong only on evidence. */
export function fits(range: Range, span: Span): boolean {
  const { low, top, isExact, gap, samples } = range;
  if (isExact) return !gap && low.value === span[0] && top.value === span[1];
  const reach = sizeOf(span) * REACH;
  const reaches =
    !varies(range) || samples.length < SAMPLES * 0.75 || (top.value > span[1] - reach && low.value < span[0] + reach);
  return !gap && reaches && isInside(low.value, span) && isInside(top.value, span);
}

/** Plays on until both ends and a few numbers between have come up, watching for a secret past an end. */
async function hunt(route: Route, place: Place, samples: Secret[], missed: readonly number[]): Promise<Range> {
  const span = spanOf(route.rules, place);
  const [first, last] = span;
  const between = missed.length > 0 ? missed : [along(span, 0.365), along(span, 0.365) + 1];
  const wanted = new Set([first, last, ...between].filter((value) => samples.every((each) => each.value !== value)));
  const least = missed.length > 0 ? 0 : LEAST_GAMES_EACH * sizeOf(span);
  let run = SAMPLES;
  while (run++ < least || (wanted.size > 0 && run <= MOST_GAMES_EACH * sizeOf(span))) {
    const setup = { ...setupAt(place, "none"), run };
    // The ends come first, since a program may turn down a guess that its hints have ruled out.
    for (let left = [...new Set([...(run <= least ? span : []), ...wanted])]; left.length > 0; ) {
      const { session, guesses } = await play(route, setup, left);
      for (const { step, turn } of guesses) {
        const { output, ending } = replyIn(session, turn);
        const side = leaningOf(route.habits.leanings, output);
        const isPast = (step === first && side === "high") || (step === last && side === "low");
        const mayWin = wanted.has(Number(step)) && (!side || ending !== "waiting");
        const secret = isPast || mayWin ? await secretIn(route, setup, Number(step)) : undefined;
        if (secret) samples.push(secret);
        if (secret && !isInside(secret.value, span)) return spread(samples);
        if (secret) wanted.delete(secret.value);
      }
      left = samples.at(-1)?.setup.run === run ? [] : left.slice(Math.max(guesses.length, 1));
    }
  }
  const [value] = wanted;
  return { ...spread(samples), ...(value === undefined ? { isExact: true } : { gap: { value, games: run - 1 } }) };
}

/** This secret if the program can be steered to it, or else the known one with the most room on both sides. */
export async function secretNear(
  route: Route,
  place: Place,
  range: Range,
  wanted: number,
  span: Span,
): Promise<Secret> {
  const draw = isInside(wanted, [range.low.value, range.top.value]) ? range.drawFor?.(wanted) : undefined;
  const steered = draw === undefined ? undefined : await secretIn(route, setupAt(place, draw), wanted);
  const room = ({ value }: Secret) => Math.min(value - span[0], span[1] - value, sizeOf(span) / 6);
  const distance = ({ value }: Secret) => Math.abs(value - wanted);
  const known = range.samples.filter(({ certainty }) => certainty !== "beyond");
  const best =
    known.find(({ value }) => value === wanted) ??
    known.toSorted((a, b) => room(b) - room(a) || distance(a) - distance(b))[0];
  return steered ?? best ?? range.low;
}
