import { InvalidArgumentError, Option } from "commander";
import { locales } from "../core/text/locales.ts";

export const option = (flags: string, description: string): Option => new Option(flags, description);

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

export function amount(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a number, such as 20 or 12.5.");
}

export const course = option("--course <name>", "a built-in course, or the folder of your own");
export const phase = option("--phase <phase>", "up to this phase (3), or just these (4-5); all by default");
export const seed = option("--seed <n>", "vary the games that are played").argParser(wholeNumber(0));
export const strict = option("--strict", "also ask for exact spacing and no extra text");
export const locale = option("--locale <language>", "the language of lessons and feedback").choices(locales);
export const config = option("--config <file>", "settings; hilo.config.json in this folder by default");
export const sandbox = option("--sandbox <mode>", "confine students' programs")
  .choices(["auto", "require", "off"])
  .default("auto");
