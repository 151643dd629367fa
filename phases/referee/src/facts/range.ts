// Finds the lowest and the highest secret that a program can draw.
import type { Session } from "@hilo/grader";
import { boundsOf, drawFor, type World } from "../game/world.ts";
import { fact, type Referee } from "../referee.ts";
import { sideOf } from "./replies.ts";
import { type Secret, secretIn } from "./secret.ts";
import { usualSetup } from "./setups.ts";
import { play, voiceOf } from "./voice.ts";

interface Sample extends Secret {
  world: World;
  /** Present when the secret was not found by playing, but returned by a call. */
  session?: Session;
}

export interface Range {
  low: Sample;
  top: Sample;
  /** False where no draw steers the secret, so that the true ends may lie further out than these. */
  isExact: boolean;
}

type Base = Omit<World, "draw">;
export type Oracle = (world: World, likely: number) => Promise<Sample | undefined>;

/** Undefined if the secret cannot be found by playing. */
export const rangeIn = fact(async (referee, base: Base): Promise<Range | undefined> => {
  if (!(await usualSetup(referee))) return undefined;
  const oracle: Oracle = async (world, likely) => {
    const secret = await secretIn(referee, world, likely);
    return secret && { ...((await pastAnEnd(referee, world, secret)) ?? secret), world };
  };
  const steered = await steeredRange(oracle, base, referee.rules.secret);
  return !steered || steered.isExact ? steered : sampledRange(referee, oracle, base, steered);
});

/**
 * "Enter a number above 0" reads like a verdict on 0, so a secret of 0 looks like a secret of 1 that cannot be won. In a
 * program that can be won elsewhere, it is the former. Likewise at the top.
 */
async function pastAnEnd(referee: Referee, world: World, { value, certainty }: Secret): Promise<Secret | undefined> {
  const [first, last] = boundsOf(world);
  const usual = await usualSetup(referee);
  if (certainty !== "assumed" || (value !== first && value !== last) || !usual) return undefined;
  const voice = await voiceOf(referee);
  if (sideOf(voice, await play(referee, usual.world, [usual.secret]), 0)) return undefined;
  const side = sideOf(voice, await play(referee, world, [value]), 0);
  if (value === first && side === "high") return { value: first - 1, certainty: "beyond" };
  return value === last && side === "low" ? { value: last + 1, certainty: "beyond" } : undefined;
}

/** The ends of the range, from the draws that reach them under any formula. */
export async function steeredRange(oracle: Oracle, base: Base, usual: number): Promise<Range | undefined> {
  const [first, last] = boundsOf(base);
  const size = last - first + 1;
  const ask = (draw: string, likely: number) => oracle({ ...base, draw }, likely);
  const [low, top] = [await ask(`lowest/${size}`, first), await ask(`highest/${size}`, last)];
  if (!low || !top) return undefined;
  const ends = span([low, top], true);
  if (ends.low.value === first && ends.top.value === last) return ends;

  const [zero, seven] = [await ask("0", low.value), await ask("7", low.value + 7)];
  if (zero && seven && seven.value === zero.value + 7) return remainderRange(ask, zero, [low, top], size);
  const inner = usual > first && usual < last ? usual : first + Math.floor(size * 0.7);
  const expected = low.value + ((inner - first + 0.5) / size) * (top.value - low.value + 1);
  const middle = await ask(drawFor(inner, base), Math.floor(expected));
  const slack = 1.5 + Math.abs(top.value - low.value) / 1000;
  const isScaled =
    middle && low.value !== top.value && (Math.abs(middle.value - expected) <= slack || top.certainty === "beyond");
  if (isScaled) return span([zero && zero.value < low.value && low.value !== first ? zero : low, top], true);
  return span(
    [low, top, zero, seven, middle].flatMap((each) => each ?? []),
    false,
  );
}

/** For `rand() % n + a`: the raw draw 0 gives a, and the raw draw n − 1 gives the top. */
async function remainderRange(
  ask: (draw: string, likely: number) => ReturnType<Oracle>,
  zero: Sample,
  seen: Sample[],
  size: number,
): Promise<Range> {
  const at = (raw: number) => ask(String(raw), zero.value + raw);
  for (let raw = size + 1; raw < size * 1000; raw *= 4) {
    const wrapped = await at(raw);
    if (!wrapped) break;
    seen.push(wrapped);
    if (wrapped.value < zero.value || (wrapped.certainty === "beyond" && wrapped.value > zero.value)) break;
    const multiple = raw - (wrapped.value - zero.value);
    // The count divides this and is larger than the remainder. The smallest divisor at which the draw wraps is it.
    for (let count = wrapped.value - zero.value + 1; multiple > 0 && count <= multiple; count++) {
      if (count <= 7 || multiple % count !== 0 || (await ask(String(count), zero.value))?.value !== zero.value)
        continue;
      const top = await at(count - 1);
      return span(top ? [zero, top] : [zero, ...seen], true);
    }
  }
  return span([zero, ...seen], true);
}

const SAMPLES = 40;
/** Enough to meet, 19 times in 20, a secret that is one past an end. The runs are fixed, so the verdict is too. */
const EDGE_SAMPLES = 300;

/** Where steering has no hold, looks through many runs for secrets beyond those seen so far. */
async function sampledRange(referee: Referee, oracle: Oracle, base: Base, seen: Range): Promise<Range> {
  const voice = await voiceOf(referee);
  const [first, last] = boundsOf(base);
  let range = seen;
  const isUsual = (base.level ?? 2) === 2 && !base.bounds;
  const count = !voice.contrast ? 5 : isUsual ? EDGE_SAMPLES : SAMPLES;
  for (let run = 1; run <= count && range.low.value >= first && range.top.value <= last; run++) {
    if (run > 5 && range.low.value === range.top.value) break;
    const world = { ...base, draw: "none", run };
    const sideAt = async (guess: number) => sideOf(voice, await play(referee, world, [guess]), 0);
    const isOutside =
      !voice.contrast || (await sideAt(range.low.value)) === "high" || (await sideAt(range.top.value)) === "low";
    const sample = isOutside ? await oracle(world, range.top.value) : undefined;
    if (sample) range = span([range.low, range.top, sample], false);
  }
  return range;
}

function span(samples: readonly Sample[], isExact: boolean): Range {
  const sorted = samples.toSorted((a, b) => a.value - b.value);
  return { low: sorted[0] as Sample, top: sorted.at(-1) as Sample, isExact };
}

/** Whether a range is the one asked for. One that was only sampled is wrong only on evidence. */
export function fits({ low, top, isExact }: Range, first: number, last: number): boolean {
  if (isExact) return low.value === first && top.value === last;
  // Forty draws all miss the top or bottom two fifths of a range about once in a thousand million times.
  const reach = (last - first) * 0.4;
  const isConstant = low.value === top.value;
  return (
    low.value >= first && top.value <= last && (isConstant || (top.value > last - reach && low.value < first + reach))
  );
}
