// Whether guesses near the secret, and only those, are told so.
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import { claims } from "../lexicon/claims.ts";
import type { Phrase } from "../lexicon/phrases.ts";
import { endingOf, groupsOf, phrasesIn, speaks } from "../name/answers.ts";
import { needsSide, praiseOf, verdictOf } from "../name/verdicts.ts";
import type { Attempt } from "../observe/rounds.ts";
import type { Scene } from "../observe/scene.ts";
import { once } from "../reach/remember.ts";
import type { Route } from "../reach/route.ts";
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
} from "./findings.ts";

const distanceOf = ({ guess, round }: Attempt): number => Math.abs(guess - round.secret.value);

/** The phrases that tell a guess that it is close: by their words, or by coming next to the secret and not far from it. */
export const hintsOf = once((route: Route, scene: Scene): ReadonlySet<string> => {
  if (scene.close === 0) return new Set();
  const misses = groupsOf(route, scene).misses.filter(({ goesOn, number }) => goesOn || number === 1);
  const far = new Set(
    misses
      .filter((miss) => distanceOf(miss) > 4 * scene.close)
      .flatMap((miss) => phrasesIn(route, miss).map(({ shape }) => shape)),
  );
  const next = misses
    .filter((miss) => distanceOf(miss) <= scene.close)
    .flatMap((miss) => phrasesIn(route, miss).filter(speaks));
  const named = next.filter(({ text }) => claims(route.lexicon, text, "close"));
  return new Set((named.length > 0 ? named : next.filter(({ shape }) => !far.has(shape))).map(({ shape }) => shape));
});

const hintIn = (route: Route, scene: Scene, attempt: Attempt): Phrase | undefined =>
  phrasesIn(route, attempt).find(({ shape }) => hintsOf(route, scene).has(shape));

/** A hint that reaches too far is one mistake, so the direction that it crowds out is not charged as well. */
export const isOnlyHinted = (route: Route, scene: Scene, attempt: Attempt): boolean =>
  hintIn(route, scene, attempt) !== undefined;

export const tellsCloseGuesses: Judge = (observed, scenes) =>
  noSecret(observed) ??
  firstProblem(scenes, (scene) => {
    const { route } = observed;
    const { misses, wins } = groupsOf(route, scene);
    const judged = misses
      .filter(({ goesOn, number }) => goesOn || number === 1 || number < (scene.limit ?? 0))
      .toSorted((a, b) => a.number - b.number || distanceOf(a) - distanceOf(b));
    const finding = firstProblem(judged, (miss) => judgeMiss(route, scene, miss, judged));
    const isHinted = ({ shape }: Phrase) => hintsOf(route, scene).has(shape);
    // A right guess that gets the hint in place of a win is for the rule about wins.
    const hinted = wins.find((round) => praiseOf(route, scene, round) && endingOf(route, round).some(isHinted));
    if (finding.status !== "pass" || !hinted) return finding;
    return fault(
      route,
      shownBy(hinted),
      seen.rightIsClose(hinted.secret.value),
      diagnoses["close-takes-in-the-secret"],
    );
  });

function judgeMiss(route: Route, scene: Scene, miss: Attempt, all: readonly Attempt[]): Finding | undefined {
  const { guess, round, side } = miss;
  const hint = hintIn(route, scene, miss);
  const firsts = all.filter((each) => each.number === 1 && !needsSide(scene, each));
  const isHinted = (each: Attempt) => hintIn(route, scene, each) !== undefined;
  if (needsSide(scene, miss))
    return (
      hint &&
      fault(route, shownAt(miss), seen.closeTooFar(round.secret.value, guess), diagnoses["close-reaches-too-far"])
    );
  const { said, isRead, isRefused } = verdictOf(route, scene, miss);
  const far = all.find((each) => each.side === side && needsSide(scene, each));
  const isChargedAlready = far && verdictOf(route, scene, far).said.join() === said.join();
  if ((isRead || said.includes("correct")) && said.some((each) => each !== side) && !isChargedAlready)
    return fault(route, shownAt(miss), seen.wrongVerdict(round.secret.value, guess, side, said.join("+")));
  if (hint)
    return claims(route.lexicon, hint.text, "close")
      ? undefined
      : doubt(route, shownAt(miss), seen.unknownWords(hint.text));
  const bare = firsts.filter((each) => !isHinted(each));
  const causes = [
    bare.length === firsts.length && "close-never-reached",
    bare.length > 0 && firsts.every((each) => isHinted(each) === (each.side !== side)) && "close-on-one-side",
    bare.length > 0 && bare.every((each) => distanceOf(each) === scene.close) && "close-stops-short",
  ] as const;
  const cause = causes.find((each) => each !== false);
  return isRefused
    ? undefined
    : (breakdownOf(route, shownAt(miss)) ??
        fault(route, shownAt(miss), seen.notClose(round.secret.value, guess), cause && diagnoses[cause]));
}
