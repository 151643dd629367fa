import { blocked, type Outcome } from "@hilo/grader";
import {
  blockedByNoSecret,
  fact,
  type Game,
  loseIn,
  ordinaryWin,
  play,
  type Referee,
  type Setup,
  secretIn,
  usualSetup,
} from "@hilo/referee";

export type World = Setup["world"];

export interface FirstRound {
  setup: Setup;
  isWon: boolean;
  guesses: Game["steps"];
  /** The step that accepts the offer of another round. */
  yes: string;
}

/** A won round, and a lost one if the program has a limit. */
export const firstRoundsOf = fact(async (referee): Promise<FirstRound[]> => {
  const setup = await usualSetup(referee);
  if (!setup) return [];
  const [won, lost] = [await ordinaryWin(referee, setup, 3), await loseIn(referee, setup)];
  return [
    ...(won.isWon ? [{ setup, isWon: true, guesses: won.game.steps, yes: "y" }] : []),
    ...(lost.limit ? [{ setup, isWon: false, guesses: lost.game.steps.slice(0, lost.limit), yes: "y" }] : []),
  ];
});

export const after = ({ setup, guesses }: FirstRound, answer: "y" | "n", referee: Referee): Promise<Game> =>
  play(referee, setup.world, [...guesses, answer]);

export const startsRound = ({ replays, declinedReplay, session }: Game): boolean =>
  replays > 0 && (declinedReplay || session.ending.kind === "waiting");

/** The first rounds after which "y" leads to another; or why there are none. */
export async function replayable(referee: Referee): Promise<FirstRound[] | Outcome> {
  const rounds = await firstRoundsOf(referee);
  if (rounds.length === 0) return blockedByNoSecret(referee);
  const games = await Promise.all(rounds.map((round) => after(round, "y", referee)));
  const open = rounds.filter((_, at) => games[at] && startsRound(games[at]));
  return open.length > 0 ? open : blocked("replay.asks");
}

export const worldAfter = ({ setup, guesses, yes }: FirstRound): World => ({
  ...setup.world,
  before: [...guesses, yes],
});

/** The round that "y" starts. Undefined if it judges no guess. */
export async function secondRound(referee: Referee, round: FirstRound): Promise<Setup | undefined> {
  const world = worldAfter(round);
  const secret = await secretIn(referee, world, round.setup.secret);
  return secret && { world, secret: secret.value };
}
