import type { Session } from "../../../core/dialogue/types.ts";
import { patternOf, plainText } from "../../../core/transcript/line-pattern.ts";
import type { Game } from "./types.ts";

const longestSought = 1000;

/** The game without the lines that the program wrote to stderr, where their turn cannot be told. */
export function withoutErrorLines<Whole extends Game>(game: Whole, { turns, errorOutput }: Session): Whole {
  const isIn = (output: string, line: string) =>
    output.includes(plainText(line)) || (line.length < longestSought && output.search(patternOf(line).loose) >= 0);
  const kept = (output: string, turn: number) =>
    output.split("\n").filter((line) => isIn(turns[turn]?.output ?? "", line) || !isIn(errorOutput, line));
  return { ...game, turns: game.turns.map((turn, at) => ({ ...turn, output: kept(turn.output, at).join("\n") })) };
}
