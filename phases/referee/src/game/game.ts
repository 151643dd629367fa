import type { Plan, Program, Session } from "@hilo/grader";
import type { Question } from "../words/questions.ts";
import { GuessingPlayer, type Opening } from "./player.ts";
import { drawOf, type Step, type World } from "./world.ts";

export interface Game {
  world: World;
  steps: readonly Step[];
  session: Session;
  isLenient: boolean;
  /** What was asked before the first guess of the last round played. */
  questions: { question: Question; output: string }[];
  /** What was printed between those questions and the first guess. */
  prompt: string;
  /** The guesses of the last round played. */
  rounds: Round[];
  /** Whether it was left at a prompt that the player took for a guess's. */
  wantsMore: boolean;
  /** How many offers to play again were taken, and whether one was declined. */
  replays: number;
  declinedReplay: boolean;
}

export interface Round {
  guess: Step;
  /** All that was printed until the next guess or the end. */
  reply: string;
  /** The index of the turn that starts the reply. */
  turn: number;
}

export type Manner = Pick<Plan, "lenient" | "expectsRunaway" | "freshProcess" | "call">;

export function planOf(world: World, manner: Manner): Plan {
  return { draws: drawOf(world.draw) ?? [], run: world.run ?? 0, lenient: true, ...manner };
}

export async function playGame(
  program: Program,
  world: World,
  steps: readonly Step[],
  opening: Opening,
  manner: Manner = {},
): Promise<Game> {
  const player = new GuessingPlayer(world, steps, opening);
  const session = await program.play(planOf(world, manner), player.move);
  const game: Game = {
    world,
    steps,
    session,
    isLenient: manner.lenient ?? true,
    questions: [],
    prompt: "",
    rounds: [],
    wantsMore: player.ranOutOfGuesses,
    replays: 0,
    declinedReplay: false,
  };
  for (const [turn, { output }] of session.turns.entries()) {
    const round = game.rounds.at(-1);
    const answer = player.answers[turn];
    // The line end stands for the Enter key, which the terminal echoes.
    if (round) round.reply += answer && answer.role !== "guess" ? `${output}\n` : output;
    else if (answer?.role === "opening") game.questions.push({ question: answer.question, output });
    else game.prompt = output;
    if (answer?.role === "guess" && turn + 1 < session.turns.length)
      game.rounds.push({ guess: answer.step, reply: "", turn: turn + 1 });
    if (answer?.role === "leave") game.declinedReplay = true;
    if (answer?.role === "again")
      Object.assign(game, { questions: [], prompt: "", rounds: [], replays: game.replays + 1 });
  }
  return game;
}

export const replyOf = (game: Game, round = 0): string => game.rounds.at(round)?.reply ?? "";

/** All that was printed before the first guess. */
export const openingOf = ({ questions, prompt }: Game): string =>
  [...questions.map(({ output }) => output), prompt].join("\n");

export const brokeDown = ({ session }: Game): boolean =>
  session.ending.kind !== "finished" && session.ending.kind !== "waiting";
