// Node's other ways to tell the time, all on the game's clock.
import type { Game } from "./game.ts";

const sinceStartMs = (game: Game): number => game.surroundings.now() % 1e9;

export function performanceOf(game: () => Game): object {
  return { now: () => sinceStartMs(game()), mark() {}, measure() {} };
}

export function processClocksOf(game: Game): object {
  const hrtime = ([seconds = 0, nanoseconds = 0]: number[] = []): number[] => {
    const total = sinceStartMs(game) * 1e6 - seconds * 1e9 - nanoseconds;
    return [Math.floor(total / 1e9), total % 1e9];
  };
  return {
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(sinceStartMs(game) * 1e6) }),
    uptime: () => sinceStartMs(game) / 1000,
  };
}
