// Whether each guess gets its one right verdict.
import type { Diagnosis } from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import { claims } from "../lexicon/claims.ts";
import { opposite, type Side } from "../lexicon/direction.ts";
import { promptOf } from "../lexicon/phrases.ts";
import { groupsOf, phrasesIn, speaks, withoutPrompt } from "../name/answers.ts";
import { needsSide, praiseOf, verdictOf } from "../name/verdicts.ts";
import type { Observed } from "../observe/observe.ts";
import { type Attempt, lastOf, type Round } from "../observe/rounds.ts";
import type { Scene } from "../observe/scene.ts";
import { brokeDown } from "../reach/game.ts";
import type { Route } from "../reach/route.ts";
import { hintsOf, isOnlyHinted } from "./closeness.ts";
import {
  breakdownOf,
  doubt,
  type Finding,
  fault,
  firstProblem,
  type Judge,
  noSecret,
  shownAt,
  shownBy,
  unseenUntil,
} from "./findings.ts";
import { isSwallowed } from "./input.ts";
import { hasFraction } from "./range.ts";
import { alwaysTrueCondition, comparesText } from "./slips.ts";

const quoted = (route: Route, { reply }: Attempt): string => withoutPrompt(route, reply).trim().slice(0, 200);

/** The shortest game that shows a fault comes first. */
const missesOn = (route: Route, scene: Scene, side: Side): Attempt[] =>
  groupsOf(route, scene)
    .misses.filter((miss) => miss.side === side)
    .toSorted((a, b) => a.number - b.number);

export const answersMisses =
  (side: Side): Judge =>
  (observed, scenes) => {
    const { route } = observed;
    if (!route.known) return answersAlike(observed, side);
    return firstProblem(scenes, (scene) => {
      const fair = missesOn(route, scene, side);
      // A secret at an end leaves no fair guess on one side. The guess past that end may be turned down, but not misjudged.
      const past = scene.outside
        .flatMap(({ attempts }) => attempts)
        .filter((miss) => miss.side === side && verdictOf(route, scene, miss).isRead);
      return firstProblem(fair.length > 0 ? fair : past, (miss) => judgeMiss(observed, scene, miss));
    });
  };

function judgeMiss({ route }: Observed, scene: Scene, miss: Attempt): Finding | undefined {
  const { side, guess, round, goesOn, number } = miss;
  const { said, isRead, isRefused } = verdictOf(route, scene, miss);
  // The last attempt needs no hint, and what else its ending says is for the rules about losing.
  const isLast = !goesOn && (number === scene.limit || (number > 1 && scene.long.includes(round)));
  const wrong = said.filter((each) => each !== side && !(isLast && each === "correct"));
  if (isRefused || !needsSide(scene, miss) || (isSwallowed(miss) && route.habits.leanings.size > 1 && number > 1))
    return undefined;
  if (wrong.length > 0)
    return fault(
      route,
      shownAt(miss),
      seen.wrongVerdict(round.secret.value, guess, side, said.join("+")),
      causeOf(route, scene, miss),
    );
  if (said.length > 0)
    return isRead || isLast ? undefined : doubt(route, shownAt(miss), seen.unknownWords(quoted(route, miss)));
  if (isLast || isOnlyHinted(route, scene, miss)) return undefined;
  const breakdown = breakdownOf(route, shownAt(miss));
  // What goes wrong only after several guesses is the loop's doing.
  if (breakdown && number > 1) return undefined;
  return (
    breakdown ??
    fault(route, shownAt(miss), seen.noVerdict(round.secret.value, guess, side), causeOf(route, scene, miss))
  );
}

/** Named only where all the scene's replies bear it out. */
function causeOf(route: Route, scene: Scene, miss: Attempt): Diagnosis | undefined {
  const side = miss.side as Side;
  const saidTo = (each: Attempt) => verdictOf(route, scene, each).said.join("+");
  const far = (on: Side) =>
    missesOn(route, scene, on).filter((each) => needsSide(scene, each) && (each.goesOn || each.number === 1));
  const all = (on: Side, said: string) => far(on).every((each) => saidTo(each) === said);
  const said = saidTo(miss);
  if (said.includes("+")) return diagnoses["several-verdicts"];
  if (said === "") {
    const saysMiss = phrasesIn(route, miss).some(({ text }) => claims(route.lexicon, text, "miss"));
    return all(side, "") ? diagnoses[saysMiss ? "no-direction" : "no-verdict"] : undefined;
  }
  if (all(side, opposite(side))) {
    if (all(opposite(side), side)) return diagnoses["low-and-high-swapped"];
    return all(opposite(side), opposite(side)) ? diagnoses["one-verdict-for-both-sides"] : undefined;
  }
  const asText = ({ guess, round }: Attempt) => (String(guess) < String(round.secret.value) ? "low" : "high");
  if ([...far("low"), ...far("high")].every((each) => saidTo(each) === asText(each)))
    return diagnoses["compares-text-with-number"];
  const isNext = ({ guess, round }: Attempt) => Math.abs(guess - round.secret.value) === 1;
  return far(side).every((each) => isNext(each) || saidTo(each) === side)
    ? diagnoses["comparison-off-by-one"]
    : undefined;
}

export const answersRightGuess: Judge = (observed, scenes) => {
  const { route, sample } = observed;
  if (!route.known) return answersAlike(observed, "right");
  if (hasFraction(observed)) return unseenUntil("range");
  const skipped = route.questions.at(-1);
  if (
    skipped &&
    promptOf(skipped.output) === promptOf(route.prompt) &&
    !route.menu &&
    !skipped.gives &&
    /^\d+$/.test(skipped.line) &&
    isForGuess(route)
  )
    return fault(route, { game: sample }, seen.firstGuessIgnored, diagnoses["first-guess-missed"]);
  return firstProblem(scenes, (scene) => {
    const skipping = scene.wins.find(({ attempts }) => attempts.length === 0);
    if (skipping)
      return (
        breakdownOf(route, shownBy(skipping)) ??
        fault(route, shownBy(skipping), seen.skipsTheGame(skipping.secret.value))
      );
    return firstProblem(groupsOf(route, scene).early, (round) => judgeWin(route, scene, round));
  });
};

const isForGuess = ({ lexicon, prompt }: Route): boolean =>
  lexicon.termsOf(promptOf(prompt)).some(({ means }) => means.has("prompt"));

function judgeWin(route: Route, scene: Scene, round: Round): Finding | undefined {
  const last = lastOf(round) as Attempt;
  const { said, isRefused, isRead } = verdictOf(route, scene, last);
  const praise = praiseOf(route, scene, round);
  const sides = isRead || !praise ? said.filter((each) => each !== "correct") : [];
  if (isRefused && !praise) return undefined;
  if (praise && sides.length === 0)
    return praise.kind === "doubtful" ? doubt(route, shownBy(round), seen.unknownWords(praise.text)) : undefined;
  if (sides.length === 0 && brokeDown(round.game)) return breakdownOf(route, shownBy(round));
  const { value } = round.secret;
  const message =
    sides.length === 0
      ? seen.noVerdict(value, value, "correct")
      : seen.wrongVerdict(value, value, "correct", [...sides, ...(praise ? ["correct"] : [])].join("+"));
  return fault(
    route,
    shownBy(round),
    message,
    praise ? diagnoses["several-verdicts"] : rightGuessCause(route, scene, last, sides.length > 0),
  );
}

function rightGuessCause(route: Route, scene: Scene, last: Attempt, getsSide: boolean): Diagnosis | undefined {
  const praised = groupsOf(route, scene).early.filter((round) => praiseOf(route, scene, round));
  if (praised.length > 0)
    return last.number === 1 && praised.every(({ attempts }) => attempts.length > 1)
      ? diagnoses["first-guess-missed"]
      : undefined;
  if (phrasesIn(route, last).some(({ shape }) => hintsOf(route, scene).has(shape)))
    return diagnoses["closeness-hides-the-win"];
  if (comparesText(route)) return diagnoses["compares-text-with-number"];
  return diagnoses[getsSide ? "right-guess-called-wrong" : "no-verdict"];
}

/** A lawful guess must not be turned down as one outside the range is. */
export const takesGuesses =
  (side: Side | "right"): Judge =>
  ({ route }, scenes) =>
    firstProblem(route.known ? scenes : [], (scene) => {
      const wins = groupsOf(route, scene).early.filter((round) => !praiseOf(route, scene, round));
      const attempts = side === "right" ? wins.flatMap((round) => lastOf(round) ?? []) : missesOn(route, scene, side);
      const refused = attempts.find((each) => verdictOf(route, scene, each).isRefused);
      return (
        refused &&
        fault(
          route,
          shownAt(refused),
          seen.guessRefused(refused.guess, ...scene.span),
          scene.span.includes(refused.guess) ? diagnoses["warning-at-the-bounds"] : undefined,
        )
      );
    });

/** With no secret found, there is either nothing to see or nothing that tells one guess from another. */
function answersAlike(observed: Observed, side: Side | "right"): Finding {
  const { route, home, sample } = observed;
  const unseen = noSecret(observed);
  if (
    unseen?.status === "blocked" &&
    unseen.by === "reads" &&
    (sample.session.turns.length === 1 || sample.guesses.length > 0)
  )
    return unseen;
  const attempt = [...home.short, ...home.wins].flatMap(({ attempts }) => attempts).find((each) => each.side === side);
  const exhibit = attempt ? { game: attempt.round.game } : { game: sample };
  if (!attempt) return breakdownOf(route, exhibit) ?? fault(route, exhibit, seen.neverReads, diagnoses["never-reads"]);
  const { said } = verdictOf(route, home, attempt);
  const isEveryGuessRight = groupsOf(route, home).misses.every(
    (miss) => verdictOf(route, home, miss).said.join() === "correct",
  );
  if (isEveryGuessRight) return fault(route, exhibit, seen.everyGuessWins, alwaysTrueCondition(route));
  const cause =
    said.length > 1 ? "several-verdicts" : phrasesIn(route, attempt).some(speaks) ? undefined : "no-verdict";
  return breakdownOf(route, exhibit) ?? fault(route, exhibit, seen.sameAnswer, cause && diagnoses[cause]);
}
