import type { Rules } from "./types.ts";

type Bounds = Pick<Rules, "range" | "levels" | "close">;

/** The numbers of a sample game must suit a program with a menu, played at level 2, and one without. */
export function sampleRange({ range: [min, max], levels }: Bounds): [number, number] {
  return [min, Math.min(max, levels?.[1] ?? max)];
}

/** The course's own secret if its whole range is still there, or else the number at the same place in the new one. */
export function sampleSecret(usual: Rules, rules: Bounds): number {
  const [min, max] = sampleRange(rules);
  const [usualMin, usualMax] = usual.range;
  const share = (usual.secret - usualMin) / (usualMax - usualMin);
  const secret = holdsUsualRange(usual, rules) ? usual.secret : Math.round(min + share * (max - min));
  const room = (rules.close ?? 1) + 1;
  return Math.min(Math.max(secret, min + room), max - room);
}

/** The guess that stands for one of the course's own: in range, on the same side, and close only if that one is. */
export function sampleGuess(usual: Rules, rules: Rules, guess: number): number {
  // A guess at or past the top shows what happens there.
  if (guess >= usual.range[1]) return rules.range[1] + guess - usual.range[1];
  const side = Math.sign(guess - usual.secret);
  const distance = Math.abs(guess - usual.secret);
  const roomIn = (each: Rules): number => Math.abs(sampleRange(each)[side < 0 ? 0 : 1] - each.secret);
  const { close = 0 } = rules;
  if (distance <= (usual.close ?? 0)) return rules.secret + side * Math.min(distance, close);
  const scaled = holdsUsualRange(usual, rules) ? distance : Math.round((distance * roomIn(rules)) / roomIn(usual));
  return rules.secret + side * Math.min(Math.max(scaled, close + 1), roomIn(rules));
}

function holdsUsualRange(usual: Rules, rules: Bounds): boolean {
  const [min, max] = sampleRange(rules);
  return min <= usual.range[0] && max >= usual.range[1];
}
