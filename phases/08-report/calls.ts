// Calls the student's own functions, in a copy of the program whose game is not played.
import { type Session, typing } from "@hilo/grader";
import { type Level, type Observed, planOf } from "@hilo/referee";

export const reportFunctions = {
  checkGuess: { names: ["checkGuess", "check_guess"], arity: 2 },
  chooseDifficulty: { names: ["chooseDifficulty", "choose_difficulty"], arity: 0 },
  printGameReport: { names: ["printGameReport", "print_game_report"], arity: 4 },
};

export type Name = keyof typeof reportFunctions;

export interface CallRequest {
  name: Name;
  args: readonly (number | boolean)[];
  /** Chosen if the function asks. */
  level?: Level;
  /** Lets `main` run up to its first question, so that what it sets up is there. */
  afterSetUp: boolean;
}

export function callOf({ route }: Observed, { name, args, level, afterSetUp }: CallRequest): Promise<Session> {
  const call = { names: reportFunctions[name].names, args, afterSetUp };
  // Either kind of function may end with a pause.
  const lines = level ? [route.menu?.keys[level - 1] ?? String(level), ""] : [""];
  return route.program.play(planOf({ draw: "none" }, { call }), typing(lines));
}
