// Whether a round goes on after a wrong guess, ends on the right one, and keeps its secret.
import type { Diagnosis } from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import { phrasesOf } from "../lexicon/phrases.ts";
import { groupsOf, speaks } from "../name/answers.ts";
import { verdictOf, wonRounds } from "../name/verdicts.ts";
import { limitIn } from "../observe/grid.ts";
import type { Observed } from "../observe/observe.ts";
import { type Attempt, lastOf, type Round } from "../observe/rounds.ts";
import type { Scene } from "../observe/scene.ts";
import { brokeDown, play } from "../reach/game.ts";
import { drewIn, isLeftOpen } from "../reach/reply.ts";
import type { Route } from "../reach/route.ts";
import {
  aftermathOf,
  breakdownOf,
  type Finding,
  fault,
  firstFound,
  firstProblem,
  type Judge,
  noLongGame,
  noSecret,
  shownAt,
  shownBy,
  unseenUntil,
} from "./findings.ts";
import { hasWhileLoop, oneSidedLoop, sourceOf } from "./slips.ts";

/** A round may end this soon only if it says that it is lost. */
const FEWEST_UNANNOUNCED = 3;

export const goesOnWhenWrong: Judge = (observed, scenes) => {
  const { route, home } = observed;
  const isUnplayable = home.short.every(({ game, attempts }) => attempts.length === 0 || brokeDown(game));
  const isAlwaysRight = groupsOf(route, home).misses.every(
    (miss) => verdictOf(route, home, miss).said.join() === "correct",
  );
  const unseen = isUnplayable || isAlwaysRight ? noSecret(observed) : undefined;
  return unseen ?? firstProblem(scenes, (scene) => earlyEnd(observed, scene));
};

function earlyEnd({ route, home }: Observed, scene: Scene): Finding | undefined {
  const { ofLosses } = groupsOf(route, scene.limit === 1 ? home : scene);
  const isAnnounced = ({ reply }: Attempt) =>
    phrasesOf(reply).some((phrase) => speaks(phrase) && ofLosses.has(phrase.shape));
  const isAtLimit = (miss: Attempt) =>
    (scene.long.includes(miss.round) ? limitIn(route, miss.round) : scene.limit) === miss.number &&
    (miss.number > FEWEST_UNANNOUNCED || isAnnounced(miss));
  // A guess that breaks the program before any verdict, or is called right, is charged where verdicts are marked.
  const isVerdictAtFault = (miss: Attempt) => {
    const { said, isRefused } = verdictOf(route, scene, miss);
    if (scene.open.length === 0 || miss.number > 1) return false;
    return said.length === 0
      ? isRefused || brokeDown(miss.round.game)
      : said.includes("correct") && !oneSidedLoop(route);
  };
  const ends = [...scene.short, ...scene.long, ...scene.wins]
    .flatMap((round) => lastOf(round) ?? [])
    .filter(({ side, goesOn, isFair }) => side !== "right" && !goesOn && isFair);
  const firsts = ends.filter(({ number }) => number === 1).map(({ guess }) => guess);
  const isLate = (miss: Attempt) =>
    miss.number >= (route.rules.attempts ?? Number.POSITIVE_INFINITY) ||
    (miss.number > FEWEST_UNANNOUNCED && scene.long.some((round) => limitIn(route, round) === miss.number));
  const miss = ends.find(
    (each) =>
      !isAtLimit(each) &&
      !isLate(each) &&
      !isVerdictAtFault(each) &&
      (each.number === 1 || (!scene.moved && !firsts.includes(each.guess) && !isCalledRight(route, scene, each))),
  );
  if (!miss) return undefined;
  if (miss.round.game.session.ending.kind === "endless-output" && miss.number === 1)
    return fault(route, shownAt(miss), seen.endless(String(miss.guess)), diagnoses["guess-read-outside-loop"]);
  const cause =
    scene.open.length === 0 ? whyItEnds(route, miss) : scene.open.length === 1 ? oneSidedLoop(route) : undefined;
  return breakdownOf(route, shownAt(miss)) ?? fault(route, shownAt(miss), seen.endsAfterWrongGuess(miss.guess), cause);
}

const isCalledRight = (route: Route, scene: Scene, miss: Attempt): boolean =>
  !scene.long.includes(miss.round) && verdictOf(route, scene, miss).said.includes("correct");

/** For a program that takes no second guess on either side. */
function whyItEnds(route: Route, { reply }: Attempt): Diagnosis | undefined {
  const shapes = phrasesOf(reply)
    .filter(speaks)
    .map(({ shape }) => shape);
  if (shapes.length > 4 && shapes.lastIndexOf(shapes[0] ?? "") > 0) return diagnoses["guess-read-outside-loop"];
  if (hasWhileLoop(route)) return diagnoses["loop-ends-early"];
  return /\b(?:for|goto)\b/.test(sourceOf(route)) ? undefined : diagnoses["no-loop"];
}

export const stopsWhenRight: Judge = (observed, scenes) => {
  const { route, home } = observed;
  const unseen = noLongGame(observed) ?? (wonRounds(route, home).length === 0 ? unseenUntil("right") : undefined);
  return (
    unseen ??
    firstFound(
      scenes.flatMap((scene) => wonRounds(route, scene)),
      (round) => afterWin(route, round),
    )
  );
};

async function afterWin(route: Route, round: Round): Promise<Finding | undefined> {
  const { game, secret } = round;
  if (isLeftOpen(game.session)) return fault(route, shownBy(round), seen.neverEnds, diagnoses["readline-never-closed"]);
  if (!game.wantsGuess) return aftermathOf(route, round);
  // Only the answer to one more guess tells a silent prompt from a pause. Where a course offers another round, what "no" does is marked with the offer.
  if (route.rules.replay && game.offerTurn !== undefined) return undefined;
  const further = await play(route, secret.setup, [...game.steps, "n", secret.value + 1]);
  const isPause =
    route.prompt.trim() === "" || game.session.turns.at(-1)?.output === ""
      ? !further.guesses[game.steps.length]?.reply.trim()
      : false;
  return isPause
    ? undefined
    : fault(
        route,
        shownBy(round),
        seen.asksAfterWin(secret.value),
        game.offerTurn === undefined ? diagnoses["asks-after-win"] : undefined,
      );
}

export const keepsItsSecret: Judge = (observed, scenes) =>
  noLongGame(observed) ??
  firstProblem(scenes, ({ moved }) => {
    if (!moved) return undefined;
    const { session, guesses } = moved.game;
    const drawsAgain = drewIn(session, guesses[0]?.turn ?? 0, session.turns.length);
    const message = seen.secretChanged(moved.secret.value, lastOf(moved)?.guess ?? 0);
    return fault(observed.route, shownBy(moved), message, drawsAgain ? diagnoses["new-secret-each-guess"] : undefined);
  });
