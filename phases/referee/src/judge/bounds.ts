// Whether a guess outside the range gets a warning, and whether the range follows the player's own.
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import { sidesIn } from "../lexicon/direction.ts";
import { phrasesOf, shapesOf } from "../lexicon/phrases.ts";
import type { Observed } from "../observe/observe.ts";
import { fits, rangeAt, secretNear, varies } from "../observe/range.ts";
import type { Range } from "../observe/steering.ts";
import type { Secret } from "../reach/confirm.ts";
import { type Game, play } from "../reach/game.ts";
import type { Route } from "../reach/route.ts";
import { along, type Span } from "../reach/setup.ts";
import {
  breakdownOf,
  type Finding,
  fault,
  firstFound,
  type Judge,
  noLongGame,
  noSecret,
  unseenUntil,
} from "./findings.ts";
import { rangeFault } from "./range.ts";

/** The last guess inside the range, and the step that leaves it. */
interface Edge {
  inside: number;
  outward: number;
}

const edgesOf = ([first, last]: Span): Edge[] => [
  { inside: first, outward: -1 },
  { inside: last, outward: 1 },
];

/** Each is within the rules' range and then beyond it, from `first` if the program asks only for the top. */
const rangesToTry = (first: number | undefined): Span[] => [
  [first ?? 21, (first ?? 21) + 39],
  [first ?? 111, (first ?? 111) + 289],
];

async function isWarnedPast(route: Route, { setup, value }: Secret, { inside, outward }: Edge): Promise<boolean> {
  // With the secret at the very edge, no guess inside gets this side's verdict, so a bare verdict would look new.
  const hasRoom = (inside - value) * outward > 0;
  // A warning may rightly go to stderr, which the player sees too.
  const shownIn = ({ guesses, session }: Game) => `${guesses[0]?.reply ?? ""}\n${session.errorOutput}`;
  const usual = shapesOf(shownIn(await play(route, setup, [hasRoom ? inside : value - outward])));
  return phrasesOf(shownIn(await play(route, setup, [inside + outward]))).some(
    ({ shape, text }) =>
      !usual.includes(shape) &&
      /[\p{L}\p{N}]/u.test(text) &&
      (hasRoom || /\d/.test(text) || sidesIn(route.lexicon, text, inside + outward).length === 0),
  );
}

async function missingWarning(route: Route, secret: Secret, { inside, outward }: Edge): Promise<Finding | undefined> {
  if (await isWarnedPast(route, secret, { inside, outward })) return undefined;
  const shown = async (guess: number) => ({ game: await play(route, secret.setup, [guess]), secret: secret.value });
  if (inside !== secret.value && (await isWarnedPast(route, secret, { inside: inside - outward, outward })))
    return fault(route, await shown(inside), seen.warnedInside(inside), diagnoses["warning-at-the-bounds"]);
  return fault(route, await shown(inside + outward), seen.notWarned(inside + outward, inside));
}

export const warnsOutside: Judge = (observed, scenes) =>
  noLongGame(observed) ??
  firstFound(scenes, ({ secret }) =>
    firstFound(edgesOf(observed.route.rules.range), async (edge) => {
      const { route } = observed;
      const outside = edge.inside + edge.outward;
      const exhibit = { game: await play(route, secret.setup, [outside]), secret: secret.value };
      const unwarned = await missingWarning(route, secret, edge);
      if (unwarned || (exhibit.game.wantsGuess && exhibit.game.offerTurn === undefined)) return unwarned;
      return (
        breakdownOf(route, exhibit) ??
        fault(route, exhibit, seen.endsAfterWarning(outside), diagnoses["warning-ends-the-game"])
      );
    }),
  );

export const followsOwnRange: Judge = (observed) => {
  const { route, sample, home } = observed;
  const given = route.questions.flatMap(({ gives }) => gives ?? []);
  const unseen = noSecret(observed) ?? (given.length === 0 ? fault(route, { game: sample }, seen.noBounds) : undefined);
  const first = given.every((each) => each === "highest") ? route.rules.range[0] : undefined;
  return unseen ?? firstFound(rangesToTry(first), (bounds) => judgeBounds(observed, home.range as Range, bounds));
};

async function judgeBounds({ route, home }: Observed, usual: Range, bounds: Span): Promise<Finding> {
  const [low, top] = bounds;
  const range = await rangeAt(route, { bounds });
  if (!range)
    return fault(
      route,
      { game: await play(route, { ...home.secret.setup, bounds }, [low + 1]) },
      seen.boundsUnplayable(low, top),
    );
  // An end that is out by one in the usual range too has been charged there.
  const [lowError, topError] = [usual.low.value - route.rules.range[0], usual.top.value - route.rules.range[1]];
  const isCharged =
    usual.isExact &&
    Math.abs(lowError) <= 1 &&
    Math.abs(topError) <= 1 &&
    fits(range, [low + lowError, top + topError]);
  if (!fits(range, bounds) && !isCharged)
    return rangeFault(route, range, bounds, diagnoses["secret-ignores-the-bounds"]);
  if (!varies(usual) && !varies(range)) return unseenUntil("draws");
  const secret = await secretNear(route, { bounds }, range, along(bounds, 0.505), bounds);
  // So has a warning that is missing there.
  return firstFound(edgesOf(bounds).entries(), async ([side, edge]) => {
    const isWarned = await isWarnedPast(route, home.secret, edgesOf(route.rules.range)[side] as Edge);
    return isWarned && !route.rules.without.includes("warning") ? missingWarning(route, secret, edge) : undefined;
  });
}
