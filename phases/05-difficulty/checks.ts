import { blocked, type CheckContext, type Diagnosis, type Outcome, pass, passForReview, skip } from "@hilo/grader";
import {
  alwaysTrueCondition,
  blockedByNoSecret,
  breakdownOf,
  compareWording,
  drawFor,
  drawingOf,
  drawsUpToTheChoice,
  fact,
  failIn,
  fits,
  isLevelAtFault,
  type Level,
  levelTops,
  openingOf,
  play,
  type Range,
  type Referee,
  rangeFailure,
  rangeIn,
  seen,
  transcriptOf,
  voiceOf,
} from "@hilo/referee";
import { causes, found } from "./findings.ts";

/** Which of the questions before the first guess asks for the level. −1 if none does. */
const menuOf = fact(async (referee): Promise<number> => {
  const kinds = (await voiceOf(referee)).sample.questions.map(({ question }) => question.kind);
  const unread = kinds.findLastIndex((kind) => kind === "unknown" || kind === "guess");
  if (kinds.includes("level") || unread < 0) return kinds.indexOf("level");
  // A question that its words do not explain is a menu if its answer moves the range.
  const [easy, hard] = [await rangeIn(referee, { level: 1 }), await rangeIn(referee, { level: 3 })];
  return easy?.top.value === hard?.top.value ? -1 : unread;
});

export async function asksForLevel(referee: Referee): Promise<Outcome> {
  if ((await menuOf(referee)) >= 0) return pass();
  const { sample } = await voiceOf(referee);
  const showsMenu = /easy[\s\S]*hard/i.test(sample.prompt);
  return failIn(sample, undefined, found.noMenu, causes[showsMenu ? "choice-never-read" : "no-menu"]);
}

export async function levelHasItsTop(referee: Referee, level: Level): Promise<Outcome> {
  if ((await menuOf(referee)) < 0) return blocked("difficulty.asks");
  const top = levelTops[level];
  const [medium, range] = [await rangeIn(referee, {}), await rangeIn(referee, level === 2 ? {} : { level })];
  if (!medium) return blockedByNoSecret(referee);
  if (!range) {
    const game = await play(referee, { draw: drawFor(25, { level }), level }, [11]);
    return breakdownOf(game) ?? failIn(game, undefined, found.cannotBePlayed(level));
  }
  const { usesRandomness, varies } = await drawingOf(referee);
  if (!varies && !usesRandomness) return blocked(referee.rules.blockers.draws);
  const isStuck = varies && range.low.value === range.top.value;
  if (fits(range, 1, top) && !isStuck) {
    if (range.isExact || range.top.value === top) return pass();
    return varies ? passForReview(seen.rangeSampled(range.low.value, range.top.value)) : skip(seen.rangeUnseen);
  }
  const isCharged = !fits(medium, 1, 100) && !(await isLevelAtFault(referee, medium));
  if (isCharged && (level === 2 || sharesError(range, medium, top))) return pass();
  return rangeFailure(referee, range, 1, top, await causeOf(referee, level, range));
}

/** Whether a level's range is out by just what `secret.range` has charged at level 2. */
function sharesError(range: Range, medium: Range, top: number): boolean {
  const error = medium.top.value - 100;
  if (!range.isExact) return fits(range, Math.min(medium.low.value, 1), top + Number(error > 0));
  const tops = [top, top + error, (top * medium.top.value) / 100];
  return [1, medium.low.value].includes(range.low.value) && tops.includes(range.top.value);
}

async function causeOf(referee: Referee, level: Level, range: Range): Promise<Diagnosis | undefined> {
  const { session } = (await voiceOf(referee)).sample;
  const menu = await menuOf(referee);
  const ranges = await Promise.all(
    [{ level: 1 } as const, {}, { level: 3 } as const].map((base) => rangeIn(referee, base)),
  );
  const [, medium, hard] = ranges;
  if (medium && hard && drawsUpToTheChoice(medium, hard)) return causes["choice-used-as-the-top"];
  const mayBeAlike = (other: Range | undefined) =>
    other?.top.value === range.top.value || (other?.top.certainty === "beyond" && other.top.value < range.top.value);
  const alike = ranges.filter((other, at) => at + 1 !== level && mayBeAlike(other)).length;
  const isSure = range.isExact && range.top.certainty !== "beyond";
  const draws = session.events.filter(({ kind }) => kind === "draw");
  if (draws.length > 0 && draws.every(({ turn }) => turn <= menu) && (alike === 2 || !isSure))
    return causes["drawn-before-the-menu"];
  if (!isSure) return undefined;
  if (alike === 2) return alwaysTrueCondition(referee) ?? causes["choice-ignored"];
  return causes[alike === 1 ? "level-gets-another-range" : "level-top-wrong"];
}

export async function menuIsExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  const { sample } = await voiceOf(referee);
  const output =
    sample.questions[await menuOf(referee)]?.output ?? (sample.questions.length > 0 ? openingOf(sample) : "");
  const expected = transcriptOf(context, "difficulty", "menu").turns.slice(0, 1);
  return compareWording(context, { expected, printed: [{ output, input: "" }], game: sample });
}
