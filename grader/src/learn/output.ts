import { commandNames } from "../core/command-names.ts";
import type { Locale, Text } from "../core/text/catalogue.ts";
import { chooseLocale } from "../grading/locale.ts";
import type { Look } from "../reports/terminal/look.ts";
import { type Coursework, words } from "./coursework.ts";
import { readProgress } from "./progress.ts";

/** Prints one line for each text. They are left for the terminal to fold, so that paths and commands can be copied. */
export function print(coursework: Coursework, ...texts: Text[]): void {
  for (const text of texts) process.stdout.write(`${words(coursework, text)}\n`);
}

/** The command that leads back to the lesson, in the locale that the student is reading. */
export function learnCommand({ folder, options: { launcher, locale } }: Coursework): string {
  return `${launcher} learn${locale === chooseLocale(readProgress(folder).locale) ? "" : ` --locale ${locale}`}`;
}

export function lookOf(locale: Locale): Look {
  const { stdout } = process;
  return { locale, colour: Boolean(stdout.isTTY) && stdout.hasColors(), width: Math.min(stdout.columns || 80, 100) };
}

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}

/** Lessons and hints say `pnpm play`, which not every student can type. */
export function withLauncher(text: string, launcher: string): string {
  const names = commandNames.join("|");
  return text.replace(new RegExp(`\\bpnpm(?=\\s(${names})\\b)`, "g"), () => launcher);
}
