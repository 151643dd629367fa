import type { CourseChanges } from "@hilo/grader";
import { SettingError } from "@hilo/grader/errors";
import { slotsOf } from "./lines.ts";
import { sampleRange, sampleSecret } from "./samples.ts";
import type { Game, Rules } from "./types.ts";

/** Fewer leave no room for a sample game. */
const FEWEST_NUMBERS = 10;
const FEWEST_EASY_NUMBERS = 5;

/** A game's rules with an instructor's changes. Throws a `SettingError` for changes that make no game. */
export function overlay(game: Game, changes: CourseChanges): Rules {
  const usual = game.rules;
  const { rules: asked = {}, without = [] } = changes;
  refuseStrangeRules(game, asked);
  const keeps = (phase: string): boolean => !without.includes(phase);
  const range = asked.range ?? usual.range;
  const attempts = keeps("limit") ? (asked.attempts ?? usual.attempts) : undefined;
  const close = asked.close ?? usual.close;
  const levels =
    usual.levels && keeps("difficulty") ? (asked.levels ?? levelsAround(range, usual.levels, attempts)) : undefined;
  const numbers = { range, ...(levels && { levels }), ...(attempts && { attempts }), ...(close && { close }) };
  refuseNarrowRanges(numbers, asked);
  return {
    ...numbers,
    replay: usual.replay && keeps("replay"),
    score: usual.score && keeps("score"),
    secret: sampleSecret(usual, numbers),
    wording: reword(game, changes.wording ?? {}),
    without,
  };
}

/** The middle level is the range. The other two keep their tops for as long as those stay in order. */
function levelsAround(
  [min, max]: Rules["range"],
  [easy, , hard]: NonNullable<Rules["levels"]>,
  attempts = 0,
): NonNullable<Rules["levels"]> {
  const count = max - min + 1;
  const least = min + Math.max(FEWEST_EASY_NUMBERS - 1, attempts);
  const half = Math.min(Math.max(Math.floor((min + max) / 2), least), max - 1);
  return [easy >= least && easy < max ? easy : half, max, hard > max ? hard : max + 4 * (min === 0 ? max : count)];
}

function refuseStrangeRules({ id, rules }: Game, asked: object): void {
  const known = ["range", "levels", "attempts", "close"].filter((key) => key in rules);
  const strange = Object.keys(asked).find((key) => !known.includes(key));
  if (strange === undefined) return;
  throw new SettingError(["rules", strange], `The course ${id} has no rule "${strange}". It has ${quoted(known)}.`);
}

function refuseNarrowRanges(
  rules: Pick<Rules, "range" | "levels" | "attempts" | "close">,
  asked: NonNullable<CourseChanges["rules"]>,
): void {
  const { range, levels, attempts, close } = rules;
  const [min, max] = range;
  const refuse = (key: string, message: string): never => {
    throw new SettingError(["rules", key], message);
  };
  if (max - min + 1 < FEWEST_NUMBERS) {
    const should = `run from its lowest number to its highest, and hold at least ${FEWEST_NUMBERS} numbers`;
    refuse("range", `"rules.range" should ${should}, not [${range.join(", ")}].`);
  }
  if (levels) {
    const [easy, medium, hard] = levels;
    if (easy >= medium || medium >= hard)
      refuse("levels", `"rules.levels" should be three tops that rise, not [${levels.join(", ")}].`);
    const [leastEasy, leastMedium] = [min + FEWEST_EASY_NUMBERS - 1, min + FEWEST_NUMBERS - 1];
    if (easy < leastEasy || medium < leastMedium) {
      const should = `the first top should be at least ${leastEasy} and the second at least ${leastMedium}`;
      refuse("levels", `Each of "rules.levels" starts at ${min}, so ${should}, not [${levels.join(", ")}].`);
    }
  }
  const top = sampleRange(rules)[1];
  const count = top - min + 1;
  if (attempts !== undefined && attempts >= count) {
    const fix = `Set "rules.attempts" to ${count - 1} or less, or allow more numbers.`;
    refuse("attempts", `With ${attempts} attempts at ${min} to ${top}, a player can try every number. ${fix}`);
  }
  const widest = Math.floor((count - 3) / 2);
  if (close !== undefined && close > widest) {
    const seen = `With "rules.close" at ${close}, ${min} to ${top} has no room for a far guess on each side of a secret.`;
    refuse(asked.close ? "close" : "range", `${seen} Set "rules.close" to ${widest} or less, or widen the range.`);
  }
}

function reword({ id, rules }: Game, asked: Readonly<Record<string, string>>): Rules["wording"] {
  for (const [key, line] of Object.entries(asked)) {
    const refuse = (message: string): never => {
      throw new SettingError(["wording", key], message);
    };
    if (!Object.hasOwn(rules.wording, key))
      refuse(`The course ${id} has no line "${key}". It has ${quoted(Object.keys(rules.wording))}.`);
    const usual = rules.wording[key] ?? "";
    const strange = slotsOf(line).find((name) => !slotsOf(usual).includes(name));
    if (strange) refuse(`"wording.${key}" has no number named {${strange}}. Its usual text is "${usual}".`);
    // The checks look for the numbers that change in play. The bounds may go unsaid.
    const missing = slotsOf(usual).find((name) => name !== "min" && name !== "max" && !slotsOf(line).includes(name));
    if (missing) refuse(`"wording.${key}" should have {${missing}} where that number goes, as in "${usual}".`);
  }
  const wording = { ...rules.wording, ...asked };
  refuseLikeReplies(wording, asked);
  return wording;
}

function refuseLikeReplies(wording: Rules["wording"], asked: Rules["wording"]): void {
  const replies = ["low", "high", "correct", "close"].filter((key) => key in wording);
  const gist = (key: string): string | undefined => wording[key]?.replace(/\s/g, "").toLowerCase();
  for (const key of replies.filter((each) => each in asked)) {
    const twin = replies.find((other) => other !== key && gist(other) === gist(key));
    if (twin === undefined) continue;
    const message = `"wording.${key}" and "wording.${twin}" are the same, so a player could not tell them apart.`;
    throw new SettingError(["wording", key], message);
  }
}

const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(", ");
