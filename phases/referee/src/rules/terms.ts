import { lineOf, type Values } from "./lines.ts";
import { type Counted, counted } from "./number-words.ts";
import { sampleGuess } from "./samples.ts";
import type { Game, Rules } from "./types.ts";

/** The rules as hints and lessons speak of them. A rule of a dropped phase keeps its usual value. */
export interface Terms {
  min: number;
  max: number;
  easy: number;
  medium: number;
  hard: number;
  close: number;
  secret: number;
  attempts: Counted;
  phaseCount: number;
  has(phase: string): boolean;
  /** Phases are numbered without the dropped ones. */
  numberOf(phase: string): number;
  /** What stands for this guess of the course's own sample games. */
  guess(usual: number): number;
  line(key: string, values?: Values): string;
  /** A line as Markdown's inline code. */
  code(key: string, values?: Values): string;
  /** Whether all these lines (or with no key, all lines) are the course's own, so that what a hint says of their spelling holds. */
  isUsual(...keys: string[]): boolean;
  /** A line as a hint quotes it: by the short form of the course's own, or else whole. */
  quote(key: string, short: string): string;
}

export function termsOf({ rules: usual, phases }: Game, rules: Rules): Terms {
  const [min, max] = rules.range;
  const [easy, medium, hard] = rules.levels ?? usual.levels ?? [max, max, max];
  const kept = phases.map(({ id }) => id).filter((id) => !rules.without.includes(id));
  const isUsual = (...keys: string[]): boolean =>
    (keys.length > 0 ? keys : Object.keys(usual.wording)).every((key) => rules.wording[key] === usual.wording[key]);
  return {
    min,
    max,
    easy,
    medium,
    hard,
    close: rules.close ?? 0,
    secret: rules.secret,
    attempts: counted(rules.attempts ?? usual.attempts ?? 0),
    phaseCount: kept.length,
    has: (phase) => kept.includes(phase),
    numberOf: (phase) => kept.indexOf(phase) + 1,
    guess: (guess) => sampleGuess(usual, rules, guess),
    line: (key, values) => lineOf(rules, key, values),
    code: (key, values) => inlineCode(lineOf(rules, key, values)),
    isUsual,
    quote: (key, short) => (isUsual(key) ? short : lineOf(rules, key)),
  };
}

function inlineCode(text: string): string {
  const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return [fence, text, fence].join(fence.length > 1 ? " " : "");
}
