// Everything that fixes which secret a program holds.
import { type Draw, type Plan, steer } from "@hilo/grader";
import type { Rules } from "../rules/types.ts";

export type Level = 1 | 2 | 3;
export type Span = readonly [first: number, last: number];

/** A guess, text typed in place of one, `y` or `n` for an offer to play again, or `end` of input. */
export type Step = number | string;

export interface Setup {
  /** As `drawOf` reads it. */
  draw: string;
  /** Fixes the clock and the system's entropy. */
  run?: number;
  /** Chosen if there is a menu. */
  level?: Level;
  /** Typed if the program asks for a range. */
  bounds?: Span;
  /** Earlier rounds, ending with the `y` that starts this one. */
  before?: readonly Step[];
  /** From the first guess on, each guess sets the generator to the next of these draws. */
  redraws?: readonly string[];
}

export type PlayingOptions = Pick<Plan, "lenient" | "expectsRunaway" | "freshProcess" | "call">;

export const levels = [1, 2, 3] as const;
export const USUAL_LEVEL = 2;
/** A game that takes this many wrong guesses has no limit, unless the rules set a higher one. */
export const mostGuesses = ({ attempts = 0 }: Rules): number => Math.max(30, attempts + 3);

export const answersOffer = (step: Step | undefined): boolean => /^[yn]$/i.test(String(step));
export const isInside = (value: number, [first, last]: Span): boolean => value >= first && value <= last;
export const sizeOf = ([first, last]: Span): number => last - first + 1;

/** The secrets that the rules ask for here. */
export function spanOf({ range, levels: tops }: Rules, { bounds, level }: Pick<Setup, "bounds" | "level">): Span {
  return bounds ?? [range[0], (level && tops?.[level - 1]) ?? range[1]];
}

export function planOf({ draw, run = 0 }: Setup, options: PlayingOptions = {}): Plan {
  return { draws: drawOf(draw) ?? [], run, lenient: true, ...options };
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
  const [, which, count] = /^(lowest|highest|\d{1,9})(?:\/([1-9]\d{0,6}))?$/.exec(name) ?? [];
  const size = Number(count);
  if (which === undefined) return undefined;
  if (count === undefined)
    return /\d/.test(which) ? [{ fraction: 2 ** -40, modulus: 2 ** 30, residue: Number(which) }] : undefined;
  const multiple = COMMON_MULTIPLE % size === 0 ? COMMON_MULTIPLE : size;
  const hair = Math.min(2 ** -20, 0.25 / size);
  if (which === "highest") return [{ fraction: 1 - hair, modulus: multiple, residue: multiple - 1 }];
  if (which === "lowest") return [{ fraction: 2 ** -40, modulus: multiple, residue: multiple }];
  return Number(which) >= 1 && Number(which) <= size ? [steer(Number(which), size)] : undefined;
}

/** The draw that gives this secret under the usual formulas. Only play shows whether it did. */
export function drawFor(secret: number, span: Span): string {
  return `${Math.min(Math.max(secret - span[0] + 1, 1), sizeOf(span))}/${sizeOf(span)}`;
}

/** The number this far along a span, from 0 to 1. It is no multiple of five, as the numbers of a banner or a score are. */
export function along(span: Span, share: number): number {
  const value = span[0] + Math.min(Math.floor(sizeOf(span) * share), sizeOf(span) - 1);
  return value % 5 === 0 && sizeOf(span) > 20 ? value + (share > 0.5 ? -1 : 1) : value;
}
