import type { Player } from "./types.ts";

/** Types these lines in order, and stops the program if it asks for more. */
export function typing(lines: readonly string[]): Player {
  return (turns) => {
    const line = lines[turns.length - 1];
    return line === undefined ? { kind: "stop" } : { kind: "line", line };
  };
}

/** Asks `player` once for each turn, and makes the same moves if the game is played again. */
export function repeatable(player: Player): Player {
  const moves: ReturnType<Player>[] = [];
  return (turns) => (moves[turns.length - 1] ??= player(turns));
}
