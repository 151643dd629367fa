import { blocked, type Outcome } from "@hilo/grader";
import {
  blockedByNoSecret,
  fact,
  type Game,
  lastLineOf,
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
  /** The steps that accept and decline the offer of another round. */
  yes: string;
  no: string;
}

/** A won round, and a lost one if the program has a limit. */
export const firstRoundsOf = fact(async (referee): Promise<FirstRound[]> => {
  const setup = await usualSetup(referee);
  if (!setup) return [];
  const [won, lost] = [await ordinaryWin(referee, setup, 3), await loseIn(referee, setup)];
  const rounds = [
    ...(won.isWon ? [{ setup, isWon: true, guesses: won.game.steps }] : []),
    ...(lost.limit ? [{ setup, isWon: false, guesses: lost.game.steps.slice(0, lost.limit) }] : []),
  ];
  return Promise.all(rounds.map((round) => withKeys(referee, { ...round, yes: "y", no: "n" })));
});

/** A program whose own question shows the keys in capitals may take only those. */
async function withKeys(referee: Referee, plain: FirstRound): Promise<FirstRound> {
  const keysObeyed = async (round: FirstRound) => {
    const [yes, no] = [await after(round, "yes", referee), await after(round, "no", referee)];
    return Number(startsRound(yes) && !yes.declinedReplay) + Number(no.session.ending.kind === "finished");
  };
  const offer = (await after(plain, "no", referee)).session.turns.findLast(({ input }) => /^n/.test(input ?? ""));
  if (!/\b(?:Y|N|Yes|No|YES|NO)\b/.test(lastLineOf(offer?.output ?? ""))) return plain;
  const [obeyed, asShown] = [await keysObeyed(plain), { ...plain, yes: "Y", no: "N" }];
  return obeyed < 2 && (await keysObeyed(asShown)) > obeyed ? asShown : plain;
}

export const after = (round: FirstRound, answer: "yes" | "no", referee: Referee): Promise<Game> =>
  play(referee, round.setup.world, [...round.guesses, round[answer]]);

export const startsRound = ({ replays, declinedReplay, session }: Game): boolean =>
  replays > 0 && (declinedReplay || session.ending.kind === "waiting");

/** The first rounds after which "y" leads to another; or why there are none. */
export async function replayable(referee: Referee): Promise<FirstRound[] | Outcome> {
  const rounds = await firstRoundsOf(referee);
  if (rounds.length === 0) return blockedByNoSecret(referee);
  const games = await Promise.all(rounds.map((round) => after(round, "yes", referee)));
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
