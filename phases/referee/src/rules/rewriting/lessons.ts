import { locales } from "@hilo/grader/phrases";
import { termsOf } from "../terms.ts";
import type { Game, Rules } from "../types.ts";
import { applyEdits, editsBetween, type Passages } from "./passages.ts";
import { readGameLine, replayGame } from "./sample-game.ts";
import { sampleGuesses } from "./sample-guesses.ts";

/** A lesson, in any locale, under other rules: its passages, its sample games and its commands that play one. */
export function rewriteLesson(game: Game, rules: Rules, passages: Passages, markdown: string): string {
  const usual = game.rules;
  const replayed = (block: string): string => {
    const lines = block.split("\n").map((line) => readGameLine(usual, line, line.replace(/\[\[(.*)\]\]$/, "$1")));
    const written = replayGame(usual, rules, lines.slice(1, -1))?.map(
      ({ written, printed, typed }) => written ?? (typed === undefined ? printed : `${printed}[[${typed}]]`),
    );
    return written ? ["```game", ...written, "```"].join("\n") : "";
  };
  const guessed = (flag: string): string => {
    const guesses = sampleGuesses(usual, rules, flag.match(/\d+/g)?.map(Number) ?? []);
    return `--guesses ${guesses.map(({ guess }) => guess).join(",")}`;
  };
  return applyEdits(markdown, [
    ...editsBetween(lessonPassages(game, usual, passages), lessonPassages(game, rules, passages)),
    ["```game\\n[^]*?\\n```", replayed],
    [`--secret ${usual.secret}`, () => `--secret ${rules.secret}`],
    ["--guesses [\\d,]+", guessed],
  ]);
}

export function lessonPassages(game: Game, rules: Rules, passages: Passages): string[] {
  const texts = Object.values(passages.lessons(termsOf(game, rules))).flat();
  return texts.flatMap((text) => (typeof text === "string" ? text : locales.map(text)));
}
