// Whether every number of the range can come up, and no other, at each level.
import { type Diagnosis, fail, passForReview, skip } from "@hilo/grader";
import { diagnoses } from "../feedback/diagnoses.ts";
import { seen } from "../feedback/seen.ts";
import type { Observed } from "../observe/observe.ts";
import { fits, varies } from "../observe/range.ts";
import { findSteering, type Oracle, type Range } from "../observe/steering.ts";
import { namesLevels } from "../reach/answers.ts";
import { play } from "../reach/game.ts";
import type { Route } from "../reach/route.ts";
import { drawFor, isInside, type Level, planOf, type Span, spanOf } from "../reach/setup.ts";
import { argumentsOf, usesOf } from "./calls.ts";
import { noDraw, secretVaries, usesRandomness } from "./drawing.ts";
import { breakdownOf, type Finding, fault, holds, type Judge, noSecret, unseenUntil } from "./findings.ts";
import { alwaysTrueCondition, neverRounds } from "./slips.ts";

export const randIntFunction = { names: ["rand_int", "randInt", "randint"], arity: 2 };

/** How a range departs from the one asked for. */
interface Slip {
  level?: Level;
  range: Range;
  span: Span;
}

const slipsOf = ({ route, scenes }: Observed): Slip[] =>
  scenes.flatMap(({ range, place }) => (range ? { level: place.level, range, span: spanOf(route.rules, place) } : []));

const isRight = ({ range, span }: Slip): boolean => fits(range, span);
const isTheChoice = (slips: readonly Slip[]): boolean =>
  slips.length > 1 && slips.every(({ level, range }) => range.top.value === level);

/** Whether one formula would spoil both levels' ranges in just these ways. */
function sharesError(one: Slip, other: Slip): boolean {
  const [error, ratio] = [one.range.top.value - one.span[1], one.range.top.value / one.span[1]];
  if (one.range.gap)
    return other.range.gap !== undefined || !other.range.isExact || !isInside(one.range.gap.value, other.span);
  if (!other.range.isExact || !one.range.isExact) {
    const [first, last] = other.span;
    return fits({ ...other.range, gap: undefined, isExact: false }, [
      Math.min(one.range.low.value, first),
      error > 0 ? Math.ceil(last * ratio) : last,
    ]);
  }
  const tops = [other.span[1], other.span[1] + error, other.span[1] * ratio];
  return [other.span[0], one.range.low.value].includes(other.range.low.value) && tops.includes(other.range.top.value);
}

/** A range that is wrong at the usual level is the formula's mistake, not the menu's, if no level escapes it. */
function formulaSlip(observed: Observed): Slip | undefined {
  const [home, ...others] = slipsOf(observed);
  if (!home || isRight(home) || isTheChoice([home, ...others])) return undefined;
  const { low, top } = home.range;
  const startsWrong = home.range.isExact && low.value !== home.span[0];
  const isSpoilt = (other: Slip) =>
    startsWrong
      ? other.range.low.value === low.value || !other.range.isExact
      : (!isRight(other) || !other.range.isExact || home.range.gap !== undefined) &&
        (sharesError(home, other) || other.range.top.value === top.value);
  return others.every(isSpoilt) ? home : undefined;
}

/** A secret with a fraction turns low to high with no win between. */
export const hasFraction = ({ route }: Observed): boolean => route.known?.certainty === "assumed" && neverRounds(route);

export const coversTheRange: Judge = async (observed) => {
  const { route, home } = observed;
  if (!home.range) return noDraw(observed) ?? byCalling(route);
  if (hasFraction(observed)) {
    const { setup, value } = home.secret;
    const game = await play(route, setup, [value - 1, value, value + 1]);
    return fault(route, { game }, seen.secretHasFraction(value), diagnoses["secret-not-whole"]);
  }
  const slip = formulaSlip(observed);
  if (slip) return rangeFault(route, slip.range, slip.span, causeOf(slip));
  if (!secretVaries(observed)) return skip(seen.rangeUnseen);
  return home.range.isExact || !fits(home.range, spanOf(route.rules, home.place)) ? holds : sampled(home.range);
};

const sampled = ({ low, top }: Range): Finding => passForReview(seen.rangeSampled(low.value, top.value));

function causeOf({
  range: { low, top, isExact, gap },
  span: [first, last],
}: Omit<Slip, "level">): Diagnosis | undefined {
  if (!Number.isInteger(top.value)) return diagnoses["secret-not-whole"];
  if (low.value === 0 && first === 1 && top.value <= last) return diagnoses["range-starts-at-zero"];
  if (top.value === last + 1 && low.value >= first) return diagnoses["range-passes-the-top"];
  if (gap) return gap.value === last && low.value === first ? undefined : diagnoses["range-has-gaps"];
  return diagnoses[isExact && low.value === first && top.value === last - 1 ? "range-misses-the-top" : "range-wrong"];
}

/** Shows the game at whichever end is wrong. */
export async function rangeFault(route: Route, range: Range, span: Span, diagnosis?: Diagnosis): Promise<Finding> {
  const { low, top, gap, isExact } = range;
  const [first, last] = span;
  if (gap)
    return fail(
      gap.games ? seen.neverCameUp(gap.value, gap.games, first, last) : seen.passedOver(gap.value, first, last),
      { diagnosis },
    );
  const wrong = low.value < first || (top.value === last && low.value !== first) ? low : top;
  const isOpenEnded = !isExact || low.certainty === "beyond" || top.certainty === "beyond";
  const message = (isOpenEnded ? seen.rangeAtLeast : seen.range)(low.value, top.value, first, last);
  const beside = isInside(wrong.value, span)
    ? wrong.value + (wrong === top ? 1 : -1)
    : wrong.value < first
      ? first
      : last;
  return fault(route, { game: await play(route, wrong.setup, [beside, wrong.value]) }, message, diagnosis);
}

/** Until there is a game to play, the program's own call of its drawing function is made again. */
async function byCalling(route: Route): Promise<Finding> {
  const { program, rules } = route;
  const [use] = usesOf(route, randIntFunction.names);
  const [low = rules.range[0], top = rules.range[1]] = use ? argumentsOf(route, use) : [];
  const call = { names: randIntFunction.names, args: [low, top] };
  const resultOf = async (draw: string) =>
    (await program.play(planOf({ draw }, { call }), () => ({ kind: "stop" }))).call;
  const result = use ? await resultOf(drawFor(rules.secret, rules.range)) : undefined;
  if (result?.kind === "returned" && result.value === null)
    return fail(seen.drawReturnsNothing, { diagnosis: diagnoses["returns-nothing"] });
  const oracle: Oracle = async (draw) => {
    const each = await resultOf(draw);
    return each?.kind === "returned" && each.value !== null
      ? { setup: { draw }, value: each.value, certainty: "won" }
      : undefined;
  };
  const steering = result?.kind === "returned" ? await findSteering(oracle, rules.range, []) : undefined;
  const values = steering?.samples.toSorted((a, b) => a.value - b.value) ?? [];
  const [least, most] = [values[0], values.at(-1)];
  const range = steering?.range ?? (least && most && { low: least, top: most, samples: [], isExact: false });
  if (!range || (!range.isExact && fits(range, rules.range) && values.every(({ value }) => Number.isInteger(value))))
    return skip(seen.rangeUnseen);
  if (range.isExact && fits(range, rules.range)) return holds;
  const message = (range.isExact ? seen.range : seen.rangeAtLeast)(range.low.value, range.top.value, ...rules.range);
  return fail(message, { diagnosis: causeOf({ range, span: rules.range }) });
}

export const asksForLevel: Judge = ({ route, sample }) => {
  if (route.menu) return holds;
  const cause = namesLevels(route.lexicon, route.prompt) ? "choice-never-read" : "no-menu";
  return fault(route, { game: sample }, seen.noMenu, diagnoses[cause]);
};

export const hasItsRange =
  (level: Level): Judge =>
  async (observed) => {
    const { route } = observed;
    const unseen = route.menu ? noSecret(observed) : unseenUntil("menu");
    if (unseen) return unseen;
    const slip = slipsOf(observed).find((each) => each.level === level);
    const span = spanOf(route.rules, { level });
    if (!slip) {
      const exhibit = { game: await play(route, { draw: drawFor(span[0] + 2, span), level }, [span[0]]) };
      return breakdownOf(route, exhibit) ?? fault(route, exhibit, seen.cannotBePlayed(level));
    }
    if (!secretVaries(observed))
      return usesRandomness(observed) && fits(slip.range, span) ? skip(seen.rangeUnseen) : unseenUntil("draws");
    if (isRight(slip) && varies(slip.range)) return slip.range.isExact ? holds : sampled(slip.range);
    const charged = formulaSlip(observed);
    // Where only the bottom is the formula's mistake, each level answers for its own top.
    const isOwnTop =
      charged &&
      Math.abs(charged.range.top.value - charged.span[1]) > 1 &&
      slipsOf(observed).some(
        (other) => !sharesError(charged, other) && other.range.top.value !== charged.range.top.value,
      );
    const isExcused = isOwnTop
      ? Math.abs(slip.range.top.value - span[1]) <= 1
      : charged && (charged.level === level || sharesError(charged, slip));
    if (isExcused && varies(slip.range)) return holds;
    return rangeFault(route, slip.range, span, levelCause(observed, slip));
  };

function levelCause(observed: Observed, { range, level }: Slip): Diagnosis | undefined {
  const { route, sample } = observed;
  const slips = slipsOf(observed);
  if (isTheChoice(slips)) return diagnoses["choice-used-as-the-top"];
  const alike = slips.filter((other) => other.level !== level && other.range.top.value === range.top.value).length;
  const isSure = range.isExact && range.top.certainty !== "beyond";
  const draws = sample.session.events.filter(({ kind }) => kind === "draw");
  if (draws.length > 0 && draws.every(({ turn }) => turn <= (route.menu?.at ?? 0)) && (alike === 2 || !isSure))
    return diagnoses["drawn-before-the-menu"];
  if (!isSure) return undefined;
  if (alike === 2) return alwaysTrueCondition(route) ?? diagnoses["choice-ignored"];
  return diagnoses[alike === 1 ? "level-gets-another-range" : "level-top-wrong"];
}
