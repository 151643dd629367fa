import { making } from "../../../core/dialogue/players.ts";
import type { Draw, Plan, Player, Program, Session } from "../../../core/dialogue/types.ts";
import { drawsOf } from "./rolls.ts";
import type { Game, Trial } from "./types.ts";

export const inputsOf = ({ turns }: Pick<Game, "turns">): (string | null)[] =>
  turns.flatMap(({ input }) => (input === undefined ? [] : [input]));

/** `turns` is what a right program prints, where that is known. */
export function planOf(trial: Trial & Partial<Pick<Game, "turns">>, draws: readonly Draw[], run = 1): Plan {
  const { setup, input, call, turns = [] } = trial;
  return {
    draws,
    run,
    args: setup.args,
    files: setup.files,
    collects: setup.writes,
    input,
    call: call && { names: spellingsOf(call.function), args: call.with, signature: setup.functions[call.function] },
    outputLength: Math.max(0, ...turns.map(({ output }) => output.length)),
  };
}

export function playTrial(program: Program, trial: Trial & Pick<Game, "rolls">, run = 1): Promise<Session> {
  return program.play(planOf(trial, drawsOf(trial.rolls), run), answering(trial.lines));
}

export function answering(lines: Trial["lines"]): Player {
  return making(lines.map((line) => (line === null ? { kind: "end-of-input" } : { kind: "line", line })));
}

export const drawEvents = ({ events }: Session) => events.filter((event) => event.kind === "draw");

/** All that a check can see of a session, for telling whether two differ. */
export const seenIn = ({ turns, ending, call, files }: Session): string => JSON.stringify([turns, ending, call, files]);

/** One course serves every language, and each has its own way to join words. */
export function spellingsOf(name: string): string[] {
  const snake = name.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const camel = name.replace(/(?<=[a-z\d])_([a-z])/g, (_, letter) => letter.toUpperCase());
  return [...new Set([name, snake, camel])];
}
