import type { Program } from "../../core/dialogue/types.ts";
import type { Game } from "../../grading/courses/simple/types.ts";
import { textOf } from "./observe.ts";

/** Some fixed words that the reference has a statement to print. */
export interface Message {
  words: string;
  line: number;
}

/** Strings are blank in a program's `code`, so this finds their places. */
const printedString = /(?<=(?:\b(?:print|printf|puts|log|write)\s*\(\s*f?|<<\s*)(["'`])) +(?=\1)/g;
const notFixed = /%[-+ #\d.]*[hl]*[a-z%]|\$?\{[^}]*\}|\\(?:033|x1b|u001b|e)\[[\d;]*\w|\\./i;

export function messagesOf({ code, source }: Program): Message[] {
  const at = source.files.findIndex(({ path }) => !source.provided?.includes(path));
  const [blanked = "", text = ""] = [code[at]?.text, source.files[at]?.text];
  return [...blanked.matchAll(printedString)].flatMap(({ 0: blank, index }) => {
    const parts = text.slice(index, index + blank.length).split(notFixed);
    const words = parts.find((part) => /\p{L}{2}/u.test(part))?.trim();
    // The reference's own error stream is not recorded.
    const isError = /stderr|cerr/.test(blanked.slice(blanked.lastIndexOf("\n", index) + 1).split("\n")[0] ?? "");
    return words && !isError ? [{ words, line: text.slice(0, index).split("\n").length }] : [];
  });
}

export const prints = (game: Game, { words }: Message): boolean => textOf(game).includes(words);
