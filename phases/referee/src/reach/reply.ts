// What a program does when one more line is typed. Programs are deterministic here, so any moment can be tried again.
import { type Ending, type Move, making, type Program, type Session } from "@hilo/grader";
import { promptOf, shapeOf } from "../lexicon/phrases.ts";
import { remembered } from "./remember.ts";
import { type PlayingOptions, planOf, type Setup } from "./setup.ts";

export interface Reply {
  output: string;
  ending: Ending["kind"];
  /** Equal for two replies that differ only in their numbers. */
  shape: string;
  /** Equal for two replies after which the program asks the same, or ends alike. */
  tail: string;
  /** Whether the random generator was used on the way. */
  drew: boolean;
}

export const typed = (line: string): Move => ({ kind: "line", line });

export const runWith = remembered(
  (program: Program, setup: Setup, moves: readonly Move[], options?: PlayingOptions): Promise<Session> =>
    program.play(planOf(setup, options), making(moves)),
);

export const isBroken = (ending: Ending["kind"]): boolean => ending !== "finished" && ending !== "waiting";
export const isLeftOpen = ({ events }: Session): boolean => events.some(({ kind }) => kind === "input-left-open");
export const drewIn = ({ events }: Session, from: number, to = from): boolean =>
  events.some(({ kind, turn }) => kind === "draw" && turn >= from && turn <= to);

export function replyIn(session: Session, turn: number): Reply {
  const output = session.turns[turn]?.output ?? "";
  const last = isLeftOpen(session) ? "finished" : session.ending.kind;
  const ending = turn < session.turns.length - 1 ? "waiting" : last;
  // Where a runaway is cut off is a matter of chance.
  const shape = `${ending} ${ending === "endless-output" ? shapeOf(output).slice(0, 200) : shapeOf(output)}`;
  return { output, ending, shape, tail: `${ending} ${promptOf(output)}`, drew: drewIn(session, turn) };
}

export async function replyTo(
  program: Program,
  setup: Setup,
  moves: readonly Move[],
  options?: PlayingOptions,
): Promise<Reply> {
  return replyIn(await runWith(program, setup, moves, options), moves.length);
}
