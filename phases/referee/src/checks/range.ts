import { blocked, type Diagnosis, fail, type Outcome, pass, passForReview, skip } from "@hilo/grader";
import { fits, type Oracle, type Range, rangeIn, steeredRange } from "../facts/range.ts";
import { play, voiceOf } from "../facts/voice.ts";
import { planOf } from "../game/game.ts";
import { levelTops } from "../game/world.ts";
import type { Referee } from "../referee.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import { drawingOf, fractionalSecretOf } from "./drawing.ts";
import { evidenceOf, failIn } from "./evidence.ts";

export const randIntFunction = { names: ["rand_int", "randInt", "randint"], arity: 2 };

export async function secretRunsTo100(referee: Referee): Promise<Outcome> {
  const { usesRandomness, setup, varies } = await drawingOf(referee);
  if (!usesRandomness && !setup) return blocked(referee.rules.blockers.draws);
  const fractional = await fractionalSecretOf(referee);
  if (fractional)
    return failIn(
      fractional,
      undefined,
      seen.secretHasFraction(Number(fractional.steps[0])),
      diagnoses["secret-not-whole"],
    );
  const range =
    (setup && (await rangeIn(referee, {}))) ?? (await steeredRange(byCalling(referee), {}, referee.rules.secret));
  if (!range) return skip(seen.rangeUnseen);
  if (fits(range, 1, 100)) {
    if (range.isExact || (range.low.value === 1 && range.top.value === 100)) return pass();
    return varies ? passForReview(seen.rangeSampled(range.low.value, range.top.value)) : skip(seen.rangeUnseen);
  }
  if (!setup && !range.isExact && range.low.value >= 1 && range.top.value <= 100) return skip(seen.rangeUnseen);
  if (await isLevelAtFault(referee, range)) return pass();
  return rangeFailure(referee, range, 1, 100, diagnosisOf(range));
}

/** A wrong top at level 2 is the menu's mistake if another level is right, or if the levels have tops of their own. */
export async function isLevelAtFault(referee: Referee, medium: Range): Promise<boolean> {
  const { sample } = await voiceOf(referee);
  if (sample.questions.length === 0 || medium.low.session || (medium.isExact && medium.low.value !== 1)) return false;
  const error = medium.top.value - 100;
  for (const level of [1, 3] as const) {
    const range = await rangeIn(referee, { level });
    if (!range || range.low.value === range.top.value) continue;
    const sharesTheError = [medium.top.value, levelTops[level] + error].includes(range.top.value);
    if (fits(range, 1, levelTops[level]) || (level === 3 && drawsUpToTheChoice(medium, range))) return true;
    if (range.isExact && Math.abs(error) > 1 && !sharesTheError) return !(await isFormulaAtFault(referee, medium));
  }
  return false;
}

/** Whether the choices 2 and 3 are themselves used as the tops. */
export const drawsUpToTheChoice = (medium: Range, hard: Range): boolean =>
  medium.top.value === 2 && hard.top.value === 3;

/** Whether the student's `rand_int(1, 100)` has the same wrong top by itself, with no menu involved. */
async function isFormulaAtFault(referee: Referee, medium: Range): Promise<boolean> {
  return (await steeredRange(byCalling(referee), {}, referee.rules.secret))?.top.value === medium.top.value;
}

/** Shows the game, or the call, at whichever end is wrong. */
export async function rangeFailure(
  referee: Referee,
  range: Range,
  first: number,
  last: number,
  diagnosis?: Diagnosis,
): Promise<Outcome> {
  const { low, top } = range;
  const wrong = low.value < first || (top.value === last && low.value !== first) ? low : top;
  const isOpenEnded = !range.isExact || low.certainty === "beyond" || top.certainty === "beyond";
  const message = isOpenEnded
    ? seen.rangeAtLeast(low.value, top.value, first, last)
    : seen.range(low.value, top.value, first, last);
  if (top.obstacle) {
    const guess = top.obstacle === "refused" ? top.value : last;
    const said = top.obstacle === "refused" ? seen.guessRefused(guess, first, last) : seen.alwaysTooLow(last);
    return failIn(await play(referee, top.world, [guess]), undefined, said);
  }
  if (wrong.session) return fail(message, { diagnosis });
  const nearest = Math.min(Math.max(wrong.value, first), last);
  const guesses =
    wrong.value === nearest ? [wrong === top ? wrong.value + 1 : wrong.value - 1, wrong.value] : [nearest, wrong.value];
  return fail(message, { diagnosis, evidence: evidenceOf(await play(referee, wrong.world, guesses)) });
}

function diagnosisOf({ low, top, isExact }: Range): Diagnosis {
  if (!Number.isInteger(top.value)) return diagnoses["secret-not-whole"];
  if (low.value === 0 && top.value <= 100) return diagnoses["range-starts-at-zero"];
  if (top.value === 101 && low.value >= 1) return diagnoses["range-passes-the-top"];
  return diagnoses[isExact && low.value === 1 && top.value === 99 ? "range-misses-the-top" : "range-wrong"];
}

function byCalling({ program }: Referee): Oracle {
  return async (world) => {
    const session = await program.play(
      planOf(world, { call: { names: randIntFunction.names, args: [1, 100] } }),
      () => ({ kind: "stop" }),
    );
    const value = session.call?.kind === "returned" ? session.call.value : null;
    return value === null ? undefined : { value, certainty: "found", world, session };
  };
}
