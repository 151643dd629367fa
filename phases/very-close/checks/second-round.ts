import { blocked, fail, type Outcome } from "@hilo/grader";
import {
  claimsLoss,
  drawFor,
  drawingOf,
  failIn,
  firstProblem,
  type Game,
  LIMIT,
  labelOf,
  linesOf,
  linesOnlyIn,
  loseIn,
  mentionsSecret,
  miscount,
  numbersIn,
  ordinaryWin,
  play,
  type Referee,
  type Setup,
  secretIn,
  secretIsSeeded,
  shapeOf,
  verdictOf,
  voiceOf,
} from "@hilo/referee";
import { causes, found } from "../findings.ts";

import { type FirstRound, replayable, secondRound, type World, worldAfter } from "./first-rounds.ts";

/** The world of a second round in which a new draw gives this secret. */
const redrawnAfter = (round: FirstRound, secret: number): World => ({
  ...worldAfter(round),
  redraws: [...round.guesses.slice(1).map(() => round.setup.world.draw), drawFor(secret, {})],
});

export async function drawsAgain(referee: Referee): Promise<Outcome> {
  const rounds = await replayable(referee);
  if (!Array.isArray(rounds)) return rounds;
  if (!(await drawingOf(referee)).varies) return blocked(referee.rules.blockers.draws);
  const voice = await voiceOf(referee);
  return firstProblem(rounds, async (round) => {
    const { setup } = round;
    const world = redrawnAfter(round, setup.secret > 50 ? 27 : 83);
    const second = await play(referee, world, [setup.secret]);
    const first = await play(referee, setup.world, [setup.secret]);
    const isKept =
      second.rounds.length > 0 && !second.wantsMore && verdictOf(voice, second, 0) === verdictOf(voice, first, 0);
    if (!isKept) return (await reseedsAlike(referee, second)) ?? drawsOtherwise(referee, round);
    // A generator that cannot be steered repeats a secret one time in a hundred, but hardly ever twice running.
    const third = await play(referee, { ...world, before: [...round.guesses, round.yes, setup.secret, round.yes] }, [
      setup.secret,
    ]);
    return third.wantsMore
      ? undefined
      : failIn(second, setup, found.sameSecret(setup.secret), causes["replay-keeps-the-secret"]);
  });
}

/** A second formula that is out by one. Three draws must agree, since an unsteered generator may be so by chance. */
async function drawsOtherwise(referee: Referee, round: FirstRound): Promise<Outcome | undefined> {
  if (!round.isWon) return undefined;
  const wins = async (world: World, guess: number) => labelOf(await play(referee, world, [guess]), 0) === "correct";
  let outcome: Outcome | undefined;
  for (const wanted of [83, 27, 91]) {
    const world = redrawnAfter(round, wanted);
    if (await wins(world, wanted)) return undefined;
    const secret = (await secretIn(referee, world, wanted))?.value;
    // A formula that is out in the first round too is `game.secret`'s to charge.
    if (secret === undefined || Math.abs(secret - wanted) !== 1 || !(await wins({ draw: drawFor(wanted, {}) }, wanted)))
      return undefined;
    const game = await play(referee, world, [secret]);
    outcome ??= failIn(game, { world, secret }, found.otherRange, causes["replay-draws-otherwise"]);
  }
  return outcome;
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
  return firstProblem(rounds, async (round) => {
    const { setup } = round;
    const again = await secondRound(referee, round);
    const outcome = again
      ? ((await losesOtherwise(referee, setup, again)) ?? (await winsOtherwise(referee, setup, again)))
      : failIn(await play(referee, worldAfter(round), [11]), setup, found.roundHasNoAttempts);
    return outcome?.status === "fail" ? { ...outcome, diagnosis: causes["replay-keeps-the-count"] } : undefined;
  });
}

// What is wrong in the first round too is the `game` phase's to charge, so these two only compare the rounds.

async function losesOtherwise(referee: Referee, setup: Setup, again: Setup): Promise<Outcome | undefined> {
  const [first, second] = [await loseIn(referee, setup), await loseIn(referee, again)];
  if (first.limit !== second.limit) return failIn(second.game, again, found.otherLimit);
  const hidesSecret = mentionsSecret(first.ending, setup.secret) && !mentionsSecret(second.ending, again.secret);
  return hidesSecret ? failIn(second.game, again, found.lossUnlikeFirst) : undefined;
}

async function winsOtherwise(referee: Referee, setup: Setup, again: Setup): Promise<Outcome | undefined> {
  const [first, second] = [await ordinaryWin(referee, setup, 3), await ordinaryWin(referee, again, 3)];
  if (!second.isWon) return undefined;
  const lossLines = linesOnlyIn((await loseIn(referee, setup)).ending, first.ending)
    .filter(claimsLoss)
    .map(shapeOf);
  // A tally of the rounds lost so far says nothing about this one.
  const isTally = (line: string) => numbersIn(line).some((number) => number !== again.secret && number !== LIMIT);
  if (linesOf(second.ending).some((line) => lossLines.includes(shapeOf(line)) && !isTally(line)))
    return failIn(second.game, again, found.winCalledLoss);
  if (miscount(first.game, setup, first.ending, first.attempts)) return undefined;
  return miscount(second.game, again, second.ending, second.attempts);
}
