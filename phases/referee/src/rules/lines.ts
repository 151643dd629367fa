import type { Rules } from "./types.ts";

export type Values = Readonly<Record<string, number | string | undefined>>;

/** Splitting a line at this gives fixed text and the names of numbers in turn. */
export const slot = /\{([A-Za-z]+)\}/;

/** The keys of the menu's lines, in the order of `Rules.levels`. */
export const levelKeys: readonly string[] = ["easy", "medium", "hard"];

export const slotsOf = (line: string): string[] => line.split(slot).filter((_, at) => at % 2 === 1);

/** A line as the game prints it. The rules give `{min}`, `{max}` and `{secret}`, unless `values` does. */
export function lineOf(rules: Rules, key: string, values: Values = {}): string {
  const [min, top] = rules.range;
  const known: Values = { min, max: rules.levels?.[levelKeys.indexOf(key)] ?? top, secret: rules.secret, ...values };
  const parts = (rules.wording[key] ?? "").split(slot);
  return parts.map((part, at) => (at % 2 === 0 ? part : (known[part] ?? `{${part}}`))).join("");
}
