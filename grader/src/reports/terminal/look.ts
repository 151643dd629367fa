import type { Locale } from "../../core/text/catalogue.ts";

export interface Look {
  locale: Locale;
  colour: boolean;
  /** In columns. */
  width: number;
}

const codes = { good: 32, bad: 31, doubt: 33, typed: 36, strong: 1, faint: 2 };
export type Tone = keyof typeof codes;

export function paint(text: string, tone: Tone | undefined, look: Look): string {
  return look.colour && tone && text ? `\u001b[${codes[tone]}m${text}\u001b[0m` : text;
}
