import type { Move, Player } from "./types.ts";

const stop: Move = { kind: "stop" };

/** Makes these moves in order, whatever is printed, and stops the program if it asks for more. */
export function making(moves: readonly Move[]): Player {
  const player: Player = (turns) => moves[turns.length - 1] ?? stop;
  player.likelyMoves = [...moves, stop];
  return player;
}

/** Types these lines in order, and stops the program if it asks for more. */
export function typing(lines: readonly string[]): Player {
  return making(lines.map((line) => ({ kind: "line", line })));
}

/** Asks `player` once for each turn, and makes the same moves if the game is played again. */
export function repeatable(player: Player): Player {
  const moves: ReturnType<Player>[] = [];
  const repeating: Player = (turns) => (moves[turns.length - 1] ??= player(turns));
  repeating.likelyMoves = player.likelyMoves;
  return repeating;
}
