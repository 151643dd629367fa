import { type Draw, steer } from "@hilo/grader";
import type { Level } from "../words/menus.ts";

/** A guess, text typed in place of one, `y` or `n` (`Y` or `N`: with its capitals) for an offer to play again, or `end` of input. */
export type Step = number | string;

export const answersOffer = (step: Step | undefined): boolean => /^[yn]$/i.test(String(step));

/** Everything that fixes which secret a program holds. */
export interface World {
  /** As `drawOf` reads it. */
  draw: string;
  /** Fixes the clock and the system's entropy. */
  run?: number;
  level?: Level;
  /** Typed if the program asks for a range. */
  bounds?: readonly [number, number];
  /** Earlier rounds, ending with the `y` that starts this one. */
  before?: readonly Step[];
  /** From the first guess on, each guess sets the generator to the next of these draws. */
  redraws?: readonly string[];
}

export const USUAL_LEVEL = 2;
export const levelTops: Readonly<Record<Level, number>> = { 1: 50, 2: 100, 3: 500 };

export function boundsOf({ bounds, level = USUAL_LEVEL }: Pick<World, "bounds" | "level">): readonly [number, number] {
  return bounds ?? [1, levelTops[level]];
}

/** Leaves no remainder for 99, 100 or 101, and is a tiny part of any generator's range. */
const COMMON_MULTIPLE = 99 * 100 * 101;

/**
 * `73/100` is the 73rd of 100 outcomes. `lowest/100` and `highest/100` are the ends of that range, a hair inside 0 and 1
 * since `Math.ceil` and scaling by `RAND_MAX` are right too. A plain `7` is what `rand()` returns. `none` steers nothing.
 * Several joined by `+` are served in turn.
 */
export function drawOf(name: string): Draw[] | undefined {
  if (name === "none") return [];
  if (name.includes("+")) {
    const draws = name.split("+").map(drawOf);
    return draws.every((draw) => draw !== undefined) ? draws.flat() : undefined;
  }
  const [, which, count] = /^(lowest|highest|\d{1,9})(?:\/([1-9]\d{0,5}))?$/.exec(name) ?? [];
  const size = Number(count);
  if (which === undefined) return undefined;
  if (count === undefined)
    return /\d/.test(which) ? [{ fraction: 2 ** -40, modulus: 2 ** 30, residue: Number(which) }] : undefined;
  const multiple = COMMON_MULTIPLE % size === 0 ? COMMON_MULTIPLE : size;
  if (which === "highest") return [{ fraction: 1 - 2 ** -20, modulus: multiple, residue: multiple - 1 }];
  if (which === "lowest") return [{ fraction: 2 ** -40, modulus: multiple, residue: multiple }];
  return Number(which) >= 1 && Number(which) <= size ? [steer(Number(which), size)] : undefined;
}

/** The draw that gives this secret in a program whose formula is right. */
export function drawFor(secret: number, world: Pick<World, "bounds" | "level">): string {
  const [low, top] = boundsOf(world);
  return `${Math.min(Math.max(secret, low), top) - low + 1}/${top - low + 1}`;
}
