import { type Course, steer } from "@hilo/grader";
import type { Rules } from "./types.ts";

/** Brings a program that follows the lessons to a transcript's game. No mark depends on it. */
export function stageOf({ range: [min, max], levels }: Rules): Course["stage"] {
  return ({ header, turns }, phase, reached) => {
    const secret = Number(header.secret?.value);
    const isGuesses = turns.every(({ input }) => input === undefined || /^\d+$/.test(input ?? ""));
    if (!Number.isInteger(secret) || !isGuesses || phase === "difficulty") return undefined;
    const hasMenu = reached.includes("difficulty");
    const top = (hasMenu && levels?.[1]) || max;
    const opening = hasMenu ? ["2"] : reached.includes("own-range") ? [`${min}`, `${max}`] : [];
    return { plan: { draws: [steer(secret - min + 1, top - min + 1)], run: 1 }, opening };
  };
}
