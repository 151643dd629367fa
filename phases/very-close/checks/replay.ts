import { blocked, type CheckContext, fail, type Outcome } from "@hilo/grader";
import {
  blockedByNoSecret,
  breakdownOf,
  compareWording,
  drawFor,
  drawingOf,
  fact,
  failIn,
  firstProblem,
  type Game,
  lastLineOf,
  loseIn,
  miscount,
  ordinaryWin,
  play,
  type Referee,
  type Setup,
  secretIn,
  secretIsSeeded,
  transcriptOf,
  usualSetup,
  verdictOf,
  voiceOf,
} from "@hilo/referee";
import { causes, found } from "../findings.ts";

interface FirstRound {
  setup: Setup;
  isWon: boolean;
  guesses: Game["steps"];
}

/** A won round, and a lost one if the program has a limit. */
const firstRoundsOf = fact(async (referee): Promise<FirstRound[]> => {
  const setup = await usualSetup(referee);
  if (!setup) return [];
  const [won, lost] = [await ordinaryWin(referee, setup, 3), await loseIn(referee, setup)];
  return [
    ...(won.isWon ? [{ setup, isWon: true, guesses: won.game.steps }] : []),
    ...(lost.limit ? [{ setup, isWon: false, guesses: lost.game.steps.slice(0, lost.limit) }] : []),
  ];
});

const after = ({ setup, guesses }: FirstRound, answer: "y" | "n", referee: Referee): Promise<Game> =>
  play(referee, setup.world, [...guesses, answer]);

const startsRound = ({ replays, declinedReplay, session }: Game): boolean =>
  replays > 0 && (declinedReplay || session.ending.kind === "waiting");

export async function asksToPlayAgain(referee: Referee): Promise<Outcome> {
  const rounds = await firstRoundsOf(referee);
  if (rounds.length === 0) return blockedByNoSecret(referee);
  return firstProblem(rounds, async (round) => {
    const { setup, isWon } = round;
    const [no, yes] = [await after(round, "n", referee), await after(round, "y", referee)];
    if (!no.declinedReplay)
      return breakdownOf(no, setup) ?? failIn(no, setup, isWon ? found.noOfferAfterWin : found.noOfferAfterLoss);
    const isLeftOpen = no.session.events.some(({ kind }) => kind === "input-left-open");
    if (no.session.ending.kind !== "finished" && (isLeftOpen || !(await endsAfterPause(referee, no)))) {
      return breakdownOf(no, setup) ?? failIn(no, setup, found.noDoesNotEnd);
    }
    return breakdownOf(yes, setup) ?? (startsRound(yes) ? undefined : failIn(yes, setup, found.yesDoesNotStart));
  });
}

/** After "n" the player stops at any prompt, so a silent "press a key" looks like a new round until it is looked at. */
async function endsAfterPause(referee: Referee, game: Game): Promise<boolean> {
  const last = game.session.turns.at(-1)?.output ?? "";
  const prompt = lastLineOf((await voiceOf(referee)).sample.prompt).trim();
  return (
    game.session.ending.kind === "waiting" && last.trim() !== "" && !/[:?>]\s*$/.test(last) && !last.includes(prompt)
  );
}

/** The first rounds after which "y" leads to another; or why there are none. */
async function replayable(referee: Referee): Promise<FirstRound[] | Outcome> {
  const rounds = await firstRoundsOf(referee);
  if (rounds.length === 0) return blockedByNoSecret(referee);
  const games = await Promise.all(rounds.map((round) => after(round, "y", referee)));
  const open = rounds.filter((_, at) => games[at] && startsRound(games[at]));
  return open.length > 0 ? open : blocked("replay.asks");
}

export async function drawsAgain(referee: Referee): Promise<Outcome> {
  const rounds = await replayable(referee);
  if (!Array.isArray(rounds)) return rounds;
  if (!(await drawingOf(referee)).varies) return blocked(referee.rules.blockers.draws);
  const voice = await voiceOf(referee);
  return firstProblem(rounds, async ({ setup, guesses }) => {
    const redraws = [...guesses.slice(1).map(() => setup.world.draw), drawFor(setup.secret > 50 ? 27 : 83, {})];
    const before = [...guesses, "y"];
    const second = await play(referee, { ...setup.world, redraws, before }, [setup.secret]);
    const first = await play(referee, setup.world, [setup.secret]);
    const isKept =
      second.rounds.length > 0 && !second.wantsMore && verdictOf(voice, second, 0) === verdictOf(voice, first, 0);
    if (!isKept) return reseedsAlike(referee, second);
    // A generator that cannot be steered repeats a secret one time in a hundred, but hardly ever twice running.
    const third = await play(referee, { ...setup.world, redraws, before: [...before, setup.secret, "y"] }, [
      setup.secret,
    ]);
    return third.wantsMore
      ? undefined
      : failIn(second, setup, found.sameSecret(setup.secret), causes["replay-keeps-the-secret"]);
  });
}

/** Steering hides a generator that is started again from the same seed. One that is never seeded anew is `game.secret`'s. */
async function reseedsAlike(referee: Referee, twoRounds: Game): Promise<Outcome | undefined> {
  const { events } = twoRounds.session;
  const draws = events.filter((event) => event.kind === "draw");
  const [first, last] = [draws[0], draws.at(-1)];
  if (!first || !last || first.seed !== last.seed) return undefined;
  const isSeededBetween = events.some(({ kind, turn }) => kind === "seed" && turn > first.turn && turn <= last.turn);
  if (!isSeededBetween || (await secretIsSeeded(referee)).status !== "pass") return undefined;
  return fail(found.sameSeed, { diagnosis: causes["replay-reuses-the-seed"] });
}

export async function startsAfresh(referee: Referee): Promise<Outcome> {
  const rounds = await replayable(referee);
  if (!Array.isArray(rounds)) return rounds;
  return firstProblem(rounds, async ({ setup, guesses }) => {
    const world = { ...setup.world, before: [...guesses, "y"] };
    const secret = await secretIn(referee, world, setup.secret);
    if (!secret)
      return failIn(
        await play(referee, world, [11]),
        setup,
        found.roundHasNoAttempts,
        causes["replay-keeps-the-count"],
      );
    const again = { world, secret: secret.value };
    const [first, second] = [await loseIn(referee, setup), await loseIn(referee, again)];
    if (first.limit !== second.limit)
      return failIn(second.game, again, found.otherLimit, causes["replay-keeps-the-count"]);
    const [wonFirst, won] = [await ordinaryWin(referee, setup, 3), await ordinaryWin(referee, again, 3)];
    // A count that is wrong in the first round too is `game.win`'s to charge.
    if (!won.isWon || miscount(wonFirst.game, setup, wonFirst.ending, wonFirst.attempts)) return undefined;
    const wrong = miscount(won.game, again, won.ending, won.attempts);
    return wrong?.status === "fail" ? { ...wrong, diagnosis: causes["replay-keeps-the-count"] } : undefined;
  });
}

export async function farewellIsExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  const [round] = await firstRoundsOf(referee);
  if (!round) return blockedByNoSecret(referee);
  const game = await after(round, "n", referee);
  const { turns } = game.session;
  const answered = turns.findLastIndex(({ input }) => /^n/i.test(input ?? ""));
  const printed = turns.slice(answered < 0 ? (game.rounds.at(-1)?.turn ?? 0) : answered);
  const expected = transcriptOf(context, "replay", "replay").turns;
  return compareWording(context, { expected, printed, game, setup: round.setup, excuses: (_, turn) => turn === 0 });
}
