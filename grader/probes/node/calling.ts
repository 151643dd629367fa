import { mark } from "./channel.ts";
import type { Game } from "./game.ts";

/** What the grader's altered copy of a file calls last, with the function under test. */
export function callerFor(game: Game, args: readonly string[]): (target: unknown) => Promise<void> {
  return async (target) => {
    game.sealed = false;
    if (typeof target !== "function") return mark("called missing");
    if (target.length > args.length) mark("called other-parameters");
    else {
      const value: unknown = await target(...args.map((text) => JSON.parse(text)));
      mark(`called returned ${typeof value === "number" ? value : ""}`);
    }
    game.ending ??= "exit 0";
  };
}
