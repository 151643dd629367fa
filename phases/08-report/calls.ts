// Calls the student's own functions, in a copy of the program whose game is not played.
import { fact, type Level, playGame, type Referee, seeded } from "@hilo/referee";

export const reportFunctions = {
  checkGuess: { names: ["checkGuess", "check_guess"], arity: 2 },
  chooseDifficulty: { names: ["chooseDifficulty", "choose_difficulty"], arity: 0 },
  printGameReport: { names: ["printGameReport", "print_game_report"], arity: 4 },
};

export type Name = keyof typeof reportFunctions;

export interface CallRequest {
  name: Name;
  args: readonly (number | boolean)[];
  /** Typed if the function asks. */
  level?: Level;
  /** Lets `main` run up to its first question, so that what it sets up is there. */
  afterSetUp?: boolean;
}

export const callOf = fact(async (referee, { name, args, level = 2, afterSetUp = false }: CallRequest) => {
  const call = { names: reportFunctions[name].names, args, afterSetUp };
  const game = await playGame(referee.program, { draw: "none", level }, [level], {}, { call });
  return { game, output: game.session.turns.map((turn) => turn.output).join("\n") };
});

/** The secret, attempts and score that `printGameReport` is given. */
export const reportValuesOf = (referee: Referee): [number, number, number] => [
  seeded(referee, "report", 81, 97),
  6,
  45,
];
