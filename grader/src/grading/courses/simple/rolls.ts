import { steer } from "../../../core/dialogue/draws.ts";
import type { Draw } from "../../../core/dialogue/types.ts";

/** One draw as a transcript writes it: `3/6` is the third of six outcomes. */
export interface Roll {
  outcome: number;
  of: number;
}

/** Each outcome needs a stretch of `rand`'s 2³¹ values that is wide enough to hold every remainder. */
export const mostOutcomes = 30_000;

/** Moves within an outcome, as parts of its width. Only a program that tells more outcomes apart can notice one. */
export const shifts = [-0.45, 0.45, -0.17, 0.29];

export function drawsOf(rolls: readonly Roll[], shift = 0): Draw[] {
  return rolls.map(({ outcome, of }) => ({ ...steer(outcome, of), fraction: (outcome - 0.5 + shift) / of }));
}

export const formatRolls = (rolls: readonly Roll[], separator = " "): string =>
  rolls.map(({ outcome, of }) => `${outcome}/${of}`).join(separator);

/** `refuse` is given the first word that is not a roll. */
export function parseRolls(text: string, refuse: (word: string) => never): Roll[] {
  return (text.replace(/\s*\/\s*/g, "/").match(/[^\s,;]+/g) ?? []).map((word) => {
    const [outcome = 0, of = 0] = /^\d+\/\d+$/.test(word) ? word.split("/").map(Number) : [];
    return outcome >= 1 && outcome <= of && of <= mostOutcomes ? { outcome, of } : refuse(word);
  });
}
