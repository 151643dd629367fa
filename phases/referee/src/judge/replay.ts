// Whether another round is offered, and has a secret of its own.
import { fail } from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import { groupsOf } from "../name/answers.ts";
import { wonRounds } from "../name/verdicts.ts";
import type { Observed, Replay } from "../observe/observe.ts";
import { fits, varies } from "../observe/range.ts";
import { lastOf } from "../observe/rounds.ts";
import { isLeftOpen } from "../reach/reply.ts";
import { spanOf } from "../reach/setup.ts";
import { isSeeded, secretVaries } from "./drawing.ts";
import {
  breakdownOf,
  type Finding,
  fault,
  firstFound,
  firstProblem,
  holds,
  type Judge,
  noSecret,
  shownBy,
  unseenUntil,
} from "./findings.ts";
import { rangeFault } from "./range.ts";

/** A right guess that was not taken for one does not end its round, so nothing is offered after it. */
function decided({ route, home, replays }: Observed): Replay[] {
  return replays.filter(({ isWon }) => !isWon || wonRounds(route, home).length > 0);
}

/** Why no later round can be seen. */
export function noLaterRound(observed: Observed): Finding | undefined {
  if (decided(observed).length === 0) return noSecret(observed) ?? unseenUntil("right");
  return decided(observed).some(
    ({ accepted, first }) =>
      accepted !== first.game &&
      (accepted.wantsGuess || accepted.session.turns.length > first.game.session.turns.length),
  )
    ? undefined
    : unseenUntil("offer");
}

export const offersAnotherRound: Judge = (observed) => {
  const { route } = observed;
  if (decided(observed).length === 0) return noSecret(observed) ?? unseenUntil("right");
  const scenes = [observed.home, ...observed.replays.flatMap(({ scene }) => scene ?? [])];
  // A round that goes on after its win has not come to the offer, and is charged for going on.
  const ended = scenes
    .flatMap((scene) => [...wonRounds(route, scene), ...groupsOf(route, scene).losses])
    .filter((round) => !lastOf(round)?.goesOn);
  const bare =
    ended.find(({ game }) => game.offerTurn === undefined) ??
    (ended.length === 0 ? decided(observed)[0]?.first : undefined);
  if (bare) {
    const missing = bare.game.setup.before
      ? seen.noSecondOffer
      : lastOf(bare)?.side === "right"
        ? seen.noOfferAfterWin
        : seen.noOfferAfterLoss;
    return breakdownOf(route, shownBy(bare)) ?? fault(route, shownBy(bare), missing);
  }
  return firstProblem(decided(observed), ({ first, accepted }) => {
    const { game } = first;
    const [no, yes] = [shownBy(first), { ...shownBy(first), game: accepted }];
    if (game.offerTurn === undefined) return undefined;
    if (game.session.ending.kind !== "finished" || isLeftOpen(game.session))
      return breakdownOf(route, no) ?? fault(route, no, seen.noDoesNotEnd);
    const startsRound = accepted.wantsGuess || accepted.session.turns.length > game.session.turns.length;
    return breakdownOf(route, yes) ?? (startsRound ? undefined : fault(route, yes, seen.yesDoesNotStart));
  });
};

export const drawsAgain: Judge = (observed) => {
  const { route, home, replays } = observed;
  const unseen = route.rules.replay
    ? (noLaterRound(observed) ?? (secretVaries(observed) ? undefined : unseenUntil("draws")))
    : undefined;
  if (unseen || !secretVaries(observed)) return unseen ?? holds;
  const isKept = ({ first, scene }: Replay) =>
    scene?.range !== undefined && !varies(scene.range) && scene.secret.value === first.secret.value;
  return firstFound(replays, async (replay) => {
    const { first, scene } = replay;
    const [won] = scene?.wins ?? [];
    if (!scene?.range || !won) return undefined;
    // A generator that cannot be steered repeats a secret now and then, but hardly ever twice running.
    if (isKept(replay) && (home.range?.drawFor || replays.filter(isKept).length > 1))
      return fault(route, shownBy(won), seen.sameSecret(first.secret.value), diagnoses["replay-keeps-the-secret"]);
    const draws = won.game.session.events.filter((event) => event.kind === "draw");
    const [earliest, latest] = [draws[0], draws.at(-1)];
    const isSeededBetween = won.game.session.events.some(
      ({ kind, turn }) => kind === "seed" && turn > (earliest?.turn ?? 0) && turn <= (latest?.turn ?? 0),
    );
    // Steering hides a generator that is started again from the same seed.
    if (isSeededBetween && earliest?.seed === latest?.seed && (await isSeeded(observed, [home])).status === "pass")
      return fail(seen.sameSeed, { diagnosis: diagnoses["replay-reuses-the-seed"] });
    return undefined;
  });
};

/** A range that is wrong in the first round too has been charged there. */
export const keepsTheRange: Judge = ({ route, home, replays }) => {
  const span = spanOf(route.rules, home.place);
  const isRightAtFirst = home.range !== undefined && varies(home.range) && fits(home.range, span);
  return firstFound(isRightAtFirst ? replays : [], ({ first, scene }) => {
    const range = scene?.range;
    if (!range || (!varies(range) && range.low.value === first.secret.value)) return undefined;
    // The secrets may all have been drawn at the start, and then no later draw moves them.
    const drawsOnce = first.game.session.events.filter(({ kind }) => kind === "draw").length === 1;
    const isFixed = !varies(range) && home.range?.drawFor !== undefined && drawsOnce;
    return fits(range, span) && !isFixed
      ? undefined
      : rangeFault(route, range, span, isFixed ? undefined : diagnoses["replay-draws-otherwise"]);
  });
};
