// The globals of a game that do not depend on how its realm is made.
import { processClocksOf } from "./clocks.ts";
import type { Game } from "./game.ts";
import type { Surroundings } from "./surroundings.ts";

/** Runs in whichever realm it is given to, so it may name nothing outside itself. */
export function steer(surroundings: () => Surroundings): void {
  Math.random = () => surroundings().fraction();
  globalThis.Date = new Proxy(Date, {
    construct: (RealDate, values, kind) =>
      Reflect.construct(RealDate, values.length ? values : [surroundings().now()], kind),
  });
  Date.now = () => surroundings().now();
  Atomics.wait = (_array: unknown, _index: unknown, _value: unknown, ms?: number) => {
    if (Number.isFinite(ms)) surroundings().elapsedMs += Number(ms);
    return "timed-out";
  };
}

/** What a game's `process` has of its own. `whole` gives that process, once it is made. */
export function processMembersOf(
  game: Game,
  host: NodeJS.Process,
  entryPath: string,
  whole: () => NodeJS.Process,
): object {
  return {
    stdin: game.stdin,
    stdout: game.stdout,
    stderr: game.stderr,
    argv: [host.execPath, entryPath],
    env: { ...host.env },
    exitCode: undefined,
    ...processClocksOf(game),
    openStdin: () => game.stdin.resume(),
    exit(code = whole().exitCode): never {
      if (!game.ending) whole().emit("exit", Number(code) || 0);
      return game.leave(`exit ${Number(code) || 0}`);
    },
  };
}
