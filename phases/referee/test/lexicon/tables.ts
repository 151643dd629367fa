// The files in lines/ are model-written: what beginners print, one language each, in sections that start with "# name".
// "Too {low|high}" is the reply to a low guess of 40 and to a high one. "{3 left}" is a number and its label.
import { readFileSync } from "node:fs";
import { phrasesOf } from "../../src/lexicon/phrases.ts";

export const GUESS = 40;

export function tableOf(name: string): Record<string, string[]> {
  const sections = readFileSync(new URL(`lines/${name}.txt`, import.meta.url), "utf8").split(/^# /m);
  return Object.fromEntries(
    sections.slice(1).map((section) => {
      const [title, ...lines] = section.trim().split("\n");
      return [title, lines];
    }),
  );
}

export const pairOf = (line: string): string[] => ["$1", "$2"].map((side) => line.replace(/\{(.*?)\|(.*?)\}/g, side));

export const textsOf = (output: string): string[] => phrasesOf(output).map(({ text }) => text);
