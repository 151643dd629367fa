import { lineOf } from "../lines.ts";
import type { Game, Rules } from "../types.ts";
import { type GameLine, readGameLine, replayGame } from "./sample-game.ts";

const typedInput = /^(.*?)(?<!\\)\[\[(.*)\]\][ \t]*$/;
const FREE_SCORE = "\0";

/** A transcript file under other rules, or undefined if they have no such game. */
export function rewriteTranscript({ rules: usual }: Game, rules: Rules, text: string): string | undefined {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => line.trim() === "---") + 1;
  if (start === 0) return text;
  const header = lines.slice(0, start).map((line) => line.replace(/^(\s*secret\s*:\s*)\d+/i, `$1${rules.secret}`));
  const read = lines.slice(start).map((line) => {
    const [, printed = line, typed] = typedInput.exec(line) ?? [];
    const known = readGameLine(usual, line, printed.replace(/\{\{(.*?)\}\}/g, "$1"), typed);
    return known.key ? known : { ...known, printed };
  });
  const game = replayGame(usual, rules, read);
  return game && [...header, ...game.map((line) => line.written ?? write(rules, line))].join("\n");
}

function write(rules: Rules, { key, values, printed, typed }: GameLine): string {
  const answer = typed === undefined ? "" : `[[${typed}]]`;
  if (!key) return printed + answer;
  const escaped = lineOf(rules, key, { ...values, score: FREE_SCORE })
    .replaceAll("[", "\\[")
    .replace(/\{(?=[{\0])/g, "\\{");
  return escaped.replaceAll(FREE_SCORE, `{{${values.score}}}`) + answer;
}
