// Whether a round ends when its attempts run out, and what it says then.
import { type Diagnosis, skip } from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import { claims } from "../lexicon/claims.ts";
import { numbersIn, type Phrase, phrasesOf, shapesOf } from "../lexicon/phrases.ts";
import { endingOf, groupsOf, isPlain, speaks } from "../name/answers.ts";
import { countdownOf } from "../name/countdown.ts";
import { Endings, numbersOf } from "../name/numbers.ts";
import { praiseOf, verdictOf, wonRounds } from "../name/verdicts.ts";
import { limitIn } from "../observe/grid.ts";
import type { Observed } from "../observe/observe.ts";
import { literalsIn } from "../observe/range.ts";
import { type Attempt, lastOf, type Round } from "../observe/rounds.ts";
import type { Scene } from "../observe/scene.ts";
import { brokeDown } from "../reach/game.ts";
import type { Route } from "../reach/route.ts";
import { mostGuesses } from "../reach/setup.ts";
import { lineOf } from "../rules/lines.ts";
import {
  aftermathOf,
  breakdownOf,
  doubt,
  type Finding,
  fault,
  firstProblem,
  type Judge,
  noLongGame,
  shownAt,
  shownBy,
  unseenUntil,
} from "./findings.ts";
import { placeholderIn } from "./slips.ts";

/** A count this large was never given a first value. */
export const GARBAGE = 1000;

/** Why no lost round can be seen. */
export const noLoss = (observed: Observed): Finding | undefined =>
  noLongGame(observed) ??
  (observed.scenes.some((scene) => groupsOf(observed.route, scene).losses.length > 0)
    ? undefined
    : unseenUntil("limit"));

export const keepsTheLimit: Judge = (observed, scenes) =>
  noLongGame(observed) ??
  firstProblem(scenes, (scene) => firstProblem(scene.long, (round) => judgeLimit(observed.route, scene, round)));

function judgeLimit(route: Route, scene: Scene, round: Round): Finding | undefined {
  const { attempts: wanted } = route.rules;
  const [limit, exhibit, { length }] = [limitIn(route, round), shownBy(round), round.attempts];
  if (wanted === undefined)
    return limit !== undefined && limit < mostGuesses(route.rules)
      ? fault(route, exhibit, seen.givesUp(limit), diagnoses["has-a-limit"])
      : breakdownOf(route, exhibit);
  if (limit === wanted) return aftermathOf(route, round);
  const isUnfair =
    round.attempts.some(({ isFair }) => !isFair) && round.attempts.filter(({ isFair }) => isFair).length < wanted;
  if (isUnfair && (limit ?? Number.POSITIVE_INFINITY) > wanted) return undefined;
  const isAllClose = round.attempts.every(({ guess }) => Math.abs(guess - round.secret.value) <= scene.close);
  if (isAllClose && limit === undefined && scene.limit === wanted)
    return fault(route, exhibit, seen.nearGuessesAreFree(wanted), diagnoses["close-guess-not-counted"]);
  if (limit !== undefined)
    return fault(route, exhibit, seen.limit(limit, wanted), limitCause(route, scene, round, limit - wanted));
  if (brokeDown(round.game)) return length < wanted ? unseenUntil("continues") : breakdownOf(route, exhibit);
  const shown = round.attempts.flatMap(({ reply }) => numbersIn(reply));
  const counts = countdownOf(route, round, wanted).counts.map(({ left }) => left);
  const cause = shown.some((number) => Math.abs(number) > GARBAGE * GARBAGE)
    ? "counter-uninitialised"
    : counts.length > 2 && new Set(counts).size === 1
      ? "counter-never-grows"
      : "no-limit";
  return fault(route, exhibit, seen.noLimit(length, wanted), scene.limit === undefined ? diagnoses[cause] : undefined);
}

/** A limit that the program announces is a choice, and no slip of its counter. */
function limitCause(route: Route, scene: Scene, round: Round, error: number): Diagnosis | undefined {
  const limit = round.attempts.length;
  if (scene.long.some((other) => limitIn(route, other) !== limit)) return undefined;
  const announced = numbersOf(route, phrasesOf(round.game.opening.join("\n"))).filter(
    ({ label }) => label === "attempts" || label === "left",
  );
  if (announced.some(({ value }) => value === limit) && announced.every(({ value }) => value !== route.rules.attempts))
    return diagnoses["other-limit"];
  const hasTheLimit = literalsIn(route.program).includes(limit - error);
  if (!hasTheLimit) return diagnoses["wrong-limit"];
  return diagnoses[error === 1 ? "one-extra-guess" : error === -1 ? "one-guess-short" : "wrong-limit"];
}

export const lastGuessWins: Judge = (observed, scenes) => {
  const { route, home } = observed;
  const unseen = noLoss(observed) ?? (wonRounds(route, home).length === 0 ? unseenUntil("right") : undefined);
  return (
    unseen ??
    firstProblem(scenes, (scene) =>
      firstProblem(groupsOf(route, scene).wins, (round) => winAsLoss(observed, scene, round)),
    )
  );
};

/** The fault of a win that is not taken as one because it comes last, or that is also called a loss. */
export function winAsLoss({ route, home }: Observed, scene: Scene, round: Round): Finding | undefined {
  const { ofWins, ofLosses, early, losses } = groupsOf(route, scene);
  const { value } = round.secret;
  const ending = endingOf(route, round).filter(speaks);
  const saysLost = ({ text }: Phrase) => claims(route.lexicon, text, "loss");
  const isCountdown = (phrase: Phrase) =>
    numbersOf(route, [phrase]).some(({ label, value: shown }) => label === "left" || (shown === 0 && value !== 0));
  if (early.includes(round)) {
    // "Game over" after every win only says that it has ended, unless it is the whole of the course's line for a loss.
    const usual = groupsOf(route, home);
    const onlyEndsIt = ({ shape, text }: Phrase) =>
      route.lexicon.termsOf(text).every(({ means }) => means.has("over") || !means.has("loss")) &&
      usual.early.every((each) => endingOf(route, each).some((other) => other.shape === shape));
    const line = shapesOf(lineOf(route.rules, "loss"));
    const isTheLine = line.length > 0 && line.every((shape) => ending.some((phrase) => phrase.shape === shape));
    const isTally = (phrase: Phrase) =>
      numbersIn(phrase.text).some((number) => number !== value && number !== scene.limit);
    const isCalledLoss =
      isTheLine ||
      ending.some(
        (phrase) => saysLost(phrase) && usual.ofLosses.has(phrase.shape) && !onlyEndsIt(phrase) && !isTally(phrase),
      );
    return isCalledLoss && praiseOf(route, scene, round) ? fault(route, shownBy(round), seen.winCalledLoss) : undefined;
  }
  if (!early.some((each) => praiseOf(route, scene, each))) return undefined;
  const onlyLosses = (phrase: Phrase) =>
    ofLosses.has(phrase.shape) && !ofWins.has(phrase.shape) && !isCountdown(phrase);
  // A program that goes on after a win shows its report only when the attempts run out, so that looks like part of a loss.
  const sawWholeWin = early.some((each) => !lastOf(each)?.goesOn);
  const announcement = losses
    .flatMap((loss) => endingOf(route, loss))
    .filter((phrase) => speaks(phrase) && onlyLosses(phrase));
  const hasAll =
    announcement.length > 0 && announcement.every(({ shape }) => ending.some((phrase) => phrase.shape === shape));
  const revealsLikeLoss = (phrase: Phrase) =>
    numbersIn(phrase.text).includes(value) && numbersIn(phrase.text).length < round.attempts.length;
  const isCalledLoss =
    (sawWholeWin && hasAll) ||
    ending.some((phrase) => onlyLosses(phrase) && (saysLost(phrase) || (sawWholeWin && revealsLikeLoss(phrase))));
  const { said, isRead } = verdictOf(route, scene, lastOf(round) as Attempt);
  const isPraised =
    praiseOf(route, scene, round) !== undefined &&
    !(isRead && said.length > 0 && !early.some((each) => verdictOf(route, scene, lastOf(each) as Attempt).isRead));
  if (isCalledLoss || (!isPraised && ending.length > 0))
    return fault(
      route,
      shownBy(round),
      seen.lastGuessLoses(value, round.attempts.length),
      diagnoses["last-guess-called-a-loss"],
    );
  const breakdown = early.every(({ game }) => !brokeDown(game)) ? breakdownOf(route, shownBy(round)) : undefined;
  return breakdown ?? (isPraised ? undefined : fault(route, shownBy(round), seen.noVerdict(value, value, "correct")));
}

export const lossShowsSecret: Judge = (observed, scenes) =>
  noLoss(observed) ??
  firstProblem(scenes, (scene) => {
    const { route } = observed;
    const { losses, ofWins, ofLosses } = groupsOf(route, scene);
    const endings = new Endings(observed, wonRounds(route, scene), losses);
    return firstProblem(losses, (round) => {
      const last = lastOf(round) as Attempt;
      const { value } = round.secret;
      if (verdictOf(route, scene, last).said.includes("correct"))
        return fault(route, shownBy(round), seen.lossCalledWin(value, last.guess), diagnoses["loss-called-a-win"]);
      if (hasDrifted(scene)) return undefined;
      // A false secret in the report that wins get too is the report's mistake, once the true one has been shown.
      const shown = endings.falseSecretIn(
        round,
        ({ phrase }) => !endings.showsSecret(round) || !ofWins.has(phrase.shape),
      );
      if (shown !== undefined) return misnamed(route, round, shown);
      if (!endings.showsSecret(round))
        return (
          breakdownOf(route, shownBy(round)) ??
          fault(
            route,
            shownBy(round),
            seen.secretNotRevealed(value),
            placeholderIn(last.reply) ?? diagnoses["secret-not-revealed"],
          )
        );
      const shared = endingOf(route, round).find(
        (phrase) => phrase.shape === route.habits.cheer && !isPlain(route, phrase),
      );
      return shared && !groupsOf(route, scene).cheer && [...ofWins].every((shape) => ofLosses.has(shape))
        ? doubt(route, shownBy(round), seen.resultUnread)
        : undefined;
    });
  });

/** Whether the secret moves with no draw that could be steered, so that its last value is not known. */
export const hasDrifted = ({ moved, secret }: Scene): boolean =>
  moved !== undefined && moved.secret.setup.redraws?.length === secret.setup.redraws?.length;

export function misnamed(route: Route, round: Round, shown: number): Finding {
  const cause = shown === lastOf(round)?.guess ? diagnoses["guess-shown-as-the-secret"] : undefined;
  return fault(route, shownBy(round), seen.falseSecret(round.secret.value, shown), cause);
}

export const countsDown: Judge = (observed, scenes) => {
  const { route } = observed;
  const countdowns = scenes
    .flatMap((scene) => groupsOf(route, scene).losses)
    .map((round) => ({ round, ...countdownOf(route, round, round.attempts.length) }));
  const unseen =
    noLoss(observed) ?? (countdowns.every(({ counts }) => counts.length === 0) ? skip(seen.noCountdown) : undefined);
  return (
    unseen ??
    firstProblem(countdowns, ({ round, counts, base, isSure }) => {
      const wrong = counts.find(({ attempt, left }) => attempt.number + left !== base);
      if (!wrong) return undefined;
      const { attempt, left } = wrong;
      const limit = round.attempts.length;
      if (!isSure)
        return doubt(route, shownAt(attempt), seen.mayBeCountdown(attempt.number, limit - attempt.number, left));
      const errors = counts.map((each) => each.attempt.number + each.left - limit);
      const causes = [
        Math.abs(left) > GARBAGE && "counter-uninitialised",
        errors.every((error) => error === errors[0] && Math.abs(error) === 1) && "countdown-off-by-one",
        counts.length > 1 &&
          counts.every((each) => Math.abs(each.left - each.attempt.number) <= 1) &&
          "countdown-counts-up",
      ] as const;
      const cause = causes.find((each) => each !== false);
      return fault(
        route,
        shownAt(attempt),
        (limit === route.rules.attempts ? seen.countdownWrong : seen.countdownUnlikeGame)(
          attempt.number,
          limit - attempt.number,
          left,
        ),
        cause && diagnoses[cause],
      );
    })
  );
};
