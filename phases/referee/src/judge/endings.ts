// Whether the end of a round gives the score, the count of attempts and the secret.
import type { Diagnosis } from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import { claims } from "../lexicon/claims.ts";
import { numbersIn } from "../lexicon/phrases.ts";
import { endingOf, groupsOf, isPlain, speaks } from "../name/answers.ts";
import { Endings } from "../name/numbers.ts";
import { verdictOf, wonRounds } from "../name/verdicts.ts";
import type { Observed } from "../observe/observe.ts";
import { type Attempt, lastOf, type Round } from "../observe/rounds.ts";
import type { Scene } from "../observe/scene.ts";
import { brokeDown } from "../reach/game.ts";
import { once } from "../reach/remember.ts";
import type { Route } from "../reach/route.ts";
import {
  breakdownOf,
  doubt,
  type Finding,
  fault,
  firstProblem,
  holds,
  type Judge,
  noSecret,
  shownBy,
  unseenUntil,
} from "./findings.ts";
import { GARBAGE, hasDrifted, misnamed, noLoss, winAsLoss } from "./losing.ts";
import { placeholderIn } from "./slips.ts";

interface Wins {
  rounds: Round[];
  endings: Endings;
}

/** The wins whose endings can be judged. One that is also called a loss has been charged for that. */
const winsIn = once((observed: Observed, scene: Scene): Wins => {
  const rounds = wonRounds(observed.route, scene).filter(
    (round) => round.attempts.length !== scene.limit || !winAsLoss(observed, scene, round),
  );
  return { rounds, endings: new Endings(observed, rounds, groupsOf(observed.route, scene).losses) };
});

/** A program that goes on asking after a right guess may hold back its ending until the attempts run out. */
export function finished(rounds: readonly Round[]): readonly Round[] {
  const ended = rounds.filter((round) => !lastOf(round)?.goesOn);
  return ended.length > 0 ? ended : rounds;
}

const noWin = (observed: Observed): Finding | undefined =>
  noSecret(observed) ?? (wonRounds(observed.route, observed.home).length === 0 ? unseenUntil("right") : undefined);

const replyOf = (round: Round): string => lastOf(round)?.reply ?? "";

function scoresIn(observed: Observed, scene: Scene) {
  const { rounds, endings } = winsIn(observed, scene);
  const scored = rounds.map((round) => ({
    round,
    attempts: round.attempts.length,
    score: endings.scoreIn(round, scene),
  }));
  const isNamed = scored.some(({ score }) => score?.isNamed);
  return scored
    .map((each) => (isNamed && !each.score?.isNamed ? { ...each, score: undefined } : each))
    .filter(({ round, score }) => score || finished(rounds).includes(round));
}

export const showsScore: Judge = (observed, scenes) =>
  noWin(observed) ??
  firstProblem(scenes, (scene) => {
    const { route } = observed;
    const scores = scoresIn(observed, scene);
    const bare = scores.find(({ score }) => !score);
    const [first] = scores;
    if (!bare)
      return first?.score && !first.score.isNamed
        ? doubt(route, shownBy(first.round), seen.unlabelled(first.score.value))
        : undefined;
    const cause =
      placeholderIn(replyOf(bare.round)) ?? (scores.some(({ score }) => score) ? undefined : diagnoses["no-score"]);
    return (
      breakdownOf(route, shownBy(bare.round)) ?? fault(route, shownBy(bare.round), seen.noScore(bare.attempts), cause)
    );
  });

export const ordersScores: Judge = (observed, scenes) =>
  noWin(observed) ??
  firstProblem(scenes, (scene) => {
    const { route, home } = observed;
    const all = scoresIn(observed, scene);
    const wins = all.flatMap(({ score, ...win }) => (score ? { ...win, score: score.value } : []));
    const usual = wins.filter(
      ({ round, attempts }) => round.secret.setup === scene.secret.setup && attempts <= (scene.limit ?? 7),
    );
    const [first, last] = [usual[0], usual.at(-1)];
    if (!first || !last || first.attempts === last.attempts) {
      const by = all.length > wins.length ? "scoreShown" : scene.open.length > 0 ? "stops" : "continues";
      return scene === home ? unseenUntil(by) : undefined;
    }
    // A later round's score may hold the earlier rounds' too, so only rounds with the same past are compared, as all here are.
    for (const [slower, faster] of [usual, wins].flatMap((some) =>
      some.flatMap((a) => some.map((b) => [a, b] as const)),
    )) {
      if (slower.attempts <= faster.attempts || slower.score <= faster.score) continue;
      const message = seen.slowerScoresMore(slower.attempts, slower.score, faster.attempts, faster.score);
      return fault(
        route,
        shownBy(slower.round),
        message,
        last.score > first.score ? diagnoses["score-grows"] : undefined,
      );
    }
    if (first.score > last.score) return holds;
    return fault(
      route,
      shownBy(last.round),
      seen.sameScore(first.attempts, last.attempts, last.score),
      diagnoses["score-is-constant"],
    );
  });

/** The middle of the range of attempts comes first, since after three a 4 may be one too many or the attempts left. */
const clearestFirst = (rounds: readonly Round[]): Round[] =>
  finished(rounds).toSorted((a, b) => Math.abs(a.attempts.length - 5) - Math.abs(b.attempts.length - 5));

export const winGivesCount: Judge = (observed, scenes) =>
  noWin(observed) ??
  firstProblem(scenes, (scene) => {
    const { route } = observed;
    const { rounds, endings } = winsIn(observed, scene);
    return firstProblem(clearestFirst(rounds), (round) => {
      const { length } = round.attempts;
      const others = rounds
        .filter(({ attempts }) => attempts.length !== length)
        .flatMap((other) => endingOf(route, other).map(({ shape }) => shape));
      // "At once!" and "just in time" are counts too.
      const isInOwnWords =
        (length === 1 || length === scene.limit) &&
        others.length > 0 &&
        endingOf(route, round).some(({ shape }) => !others.includes(shape));
      return endings.countIn(round) === undefined && isInOwnWords ? undefined : miscount(route, scene, endings, round);
    });
  });

function miscount(route: Route, { limit }: Scene, endings: Endings, round: Round): Finding | undefined {
  const [stated, used] = [endings.countIn(round), round.attempts.length];
  if (stated === used) return undefined;
  const message = stated === undefined ? seen.attemptsNotShown(used) : seen.attemptsWrong(used, stated);
  return (
    breakdownOf(route, shownBy(round)) ??
    fault(
      route,
      shownBy(round),
      message,
      stated === undefined ? placeholderIn(replyOf(round)) : countCause(used, stated, limit),
    )
  );
}

function countCause(used: number, stated: number, limit: number | undefined): Diagnosis | undefined {
  if (Math.abs(stated) > GARBAGE) return diagnoses["counter-uninitialised"];
  // After the last attempt, a 0 may be either of the next two.
  if (stated === 0 && used > 1) return used === limit ? undefined : diagnoses["counter-never-grows"];
  if (stated + used === limit && Math.abs(stated - used) > 1) return diagnoses["attempts-left-reported"];
  return stated === used - 1
    ? diagnoses["attempts-one-short"]
    : stated === used + 1
      ? diagnoses["attempts-one-over"]
      : undefined;
}

function missingSecret(
  route: Route,
  endings: Endings,
  round: Round,
  isReport: (shape: string) => boolean,
): Finding | undefined {
  const shown = endings.falseSecretIn(round, ({ phrase }) => isReport(phrase.shape));
  if (shown !== undefined) return misnamed(route, round, shown);
  if (endings.showsSecret(round)) return undefined;
  return (
    breakdownOf(route, shownBy(round)) ??
    fault(route, shownBy(round), seen.secretNotReported(round.secret.value), placeholderIn(replyOf(round)))
  );
}

export const winGivesSecret: Judge = (observed, scenes) =>
  noWin(observed) ??
  firstProblem(scenes, (scene) => {
    const { rounds, endings } = winsIn(observed, scene);
    return firstProblem(clearestFirst(rounds), (round) => missingSecret(observed.route, endings, round, () => true));
  });

export const reportsLoss: Judge = (observed, scenes) =>
  noLoss(observed) ??
  firstProblem(scenes, (scene) => {
    const { route } = observed;
    const { losses, ofWins } = groupsOf(route, scene);
    const { endings } = winsIn(observed, scene);
    return firstProblem(losses, (round) => {
      // A lost game that breaks down before it shows the secret never comes to its report.
      if (brokeDown(round.game) && !endings.showsSecret(round)) return unseenUntil("reveals");
      const secret = hasDrifted(scene) ? undefined : missingSecret(route, endings, round, (shape) => ofWins.has(shape));
      return secret ?? miscount(route, scene, endings, round) ?? falseWin(route, scene, round);
    });
  });

/** A last guess that is called right is for the rule about losing. This is about the report after it. */
function falseWin(route: Route, scene: Scene, round: Round): Finding | undefined {
  const { ofWins, ofLosses, cheer } = groupsOf(route, scene);
  if (verdictOf(route, scene, lastOf(round) as Attempt).said.includes("correct")) return undefined;
  const ending = endingOf(route, round).filter(speaks);
  if (ending.some(({ shape, text }) => ofWins.has(shape) && claims(route.lexicon, text, "win")))
    return fault(route, shownBy(round), seen.lossReportedAsWin, diagnoses["loss-reported-as-a-win"]);
  // In unknown words, a report that a win and a loss share may be either neutral or a win's.
  const report = ending.slice(
    Math.max(
      ending.findIndex(({ shape }) => ofWins.has(shape)),
      0,
    ),
  );
  const isAllShared = report.length > 2 && report.every(({ shape }) => ofWins.has(shape) && ofLosses.has(shape));
  const isUnread = !cheer && report.some((phrase) => numbersIn(phrase.text).length === 0 && !isPlain(route, phrase));
  return isAllShared && isUnread ? doubt(route, shownBy(round), seen.resultUnread) : undefined;
}
