import { mark } from "./channel.ts";
import type { Game } from "./game.ts";

/** What the grader's altered copy of a file calls last, with the function under test. */
export function callerFor(game: Game, args: readonly string[]): (target: unknown) => Promise<void> {
  return async (target) => {
    game.sealed = false;
    mark("calling");
    if (typeof target !== "function") return mark("called missing");
    if (target.length > args.length) mark("called other-parameters");
    else {
      const result = target(...args.map((text) => JSON.parse(text)));
      // Without a needless wait, in which an interrupted program could go on printing.
      const value: unknown = typeof result?.then === "function" ? await result : result;
      mark(`called returned ${typeof value === "number" ? value : ""}`);
    }
    game.ending ??= "exit 0";
  };
}

/** What a copy that runs as usual calls first, with a way to reach the function once the program wants a line. */
export function laterCallerFor(game: Game, args: readonly string[]): (reach: () => unknown) => void {
  return (reach) => {
    game.inPlaceOfFirstWait = () => void callerFor(game, args)(reach());
  };
}
