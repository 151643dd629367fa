import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SettingError } from "../grader/src/core/errors.ts";
import { render } from "../grader/src/core/text/catalogue.ts";
import { locales } from "../grader/src/core/text/locales.ts";
import { patternsOf } from "../grader/src/core/transcript/line-pattern.ts";
import { readCourseFile } from "../grader/src/grading/courses/files.ts";
import { lessonFile } from "../grader/src/grading/courses/lesson-file.ts";
import { solutionsOf, startersOf } from "../grader/src/grading/courses/programs.ts";
import { transcriptsOf } from "../grader/src/grading/courses/transcripts.ts";
import { passages as guess } from "../phases/guess/passages.ts";
import { lineOf, overlay, termsOf } from "../phases/referee/src/rules/index.ts";
import { lessonPassages } from "../phases/referee/src/rules/rewriting/lessons.ts";
import { patternOf } from "../phases/referee/src/rules/rewriting/passages.ts";
import { passages as thinking } from "../phases/thinking/passages.ts";
import { passages as veryClose } from "../phases/very-close/passages.ts";
import { builtIn, configured, reworded } from "./support/configured.ts";
import { shipped } from "./support/student.ts";

const ids = Object.keys(builtIn);
const passages = { guess, thinking, "very-close": veryClose };
const decode = (bytes) => new TextDecoder().decode(bytes);

const lessonsOf = ({ phases }) =>
  phases.flatMap((phase) => locales.map((locale) => decode(readCourseFile(phase, lessonFile(phase, locale)))));
const programsOf = ({ phases }) =>
  phases.flatMap((phase) => [...startersOf(phase), ...solutionsOf(phase)].map(({ bytes }) => decode(bytes)));
const hintsOf = ({ phases }) =>
  phases
    .flatMap(({ title, checks }) => [title, ...checks.flatMap((check) => [check.title, ...check.hints])])
    .flatMap((text) => locales.map((locale) => render(text, locale)));
const gamesOf = (course) => Object.values(transcriptsOf(course)).flatMap((files) => Object.values(files));
const printedIn = ({ turns }) => turns.flatMap(({ output }) => patternsOf(output).map(({ text }) => text));
const everythingIn = (course) => [
  ...lessonsOf(course),
  ...programsOf(course),
  ...hintsOf(course),
  ...gamesOf(course).flatMap(printedIn),
];
const linesWith = (pattern, course) => [
  ...new Set(everythingIn(course).flatMap((text) => text.split("\n").filter((line) => pattern.test(line)))),
];

describe.each(ids)("%s", (id) => {
  const { course, game } = builtIn[id];

  test("setting the course's own rules and words changes nothing", () => {
    const same = configured(id, { rules: { range: game.rules.range }, wording: game.rules.wording });
    expect(everythingIn(same)).toEqual(everythingIn(course));
    expect(transcriptsOf(same)).toEqual(transcriptsOf(course));
  });

  test("every passage is still in the files that it describes", () => {
    const missing = (wanted, texts) => wanted.filter((one) => !texts.some((text) => RegExp(patternOf(one)).test(text)));
    expect(missing(lessonPassages(game, game.rules, passages[id]), lessonsOf(course))).toEqual([]);
    expect(missing(passages[id].programs(termsOf(game, game.rules)), programsOf(course))).toEqual([]);
  });

  test("every line of a transcript has a key, and the manual lists each", () => {
    const others = gamesOf(configured(id, { wording: reworded(id) })).flatMap(printedIn);
    expect(others.filter((line) => !line.includes("ñ"))).toEqual([]);
    const manual = shipped("docs/configuration.md").split(`| \`${id}\` `);
    const rows = Object.entries(game.rules.wording).map(([key, line]) => `\`${key}\` | \`"${line}"\``);
    const table = manual.join("").replace(/`(?: \*)? +\| `"/g, '` | `"');
    expect(rows.filter((row) => !table.includes(row))).toEqual([]);
  });

  test("none of the course's own words outlasts a new wording", () => {
    const words = /Enter (your|choice)|Your guess|Too (low|high)|Correct[! ]|You g|Easy|Medium|Attempts rem|Game over/;
    const more = /Final S|GAME R|Total A|Out of|Result {2}|Welcome|Congrat|Thanks for|play again\?|Guess my|between 1/;
    const either = RegExp(`${words.source}|${more.source}`);
    expect(linesWith(either, configured(id, { wording: reworded(id) }))).toEqual([]);
  });

  test("none of the course's own numbers outlasts new rules", () => {
    const all = { range: [2000, 2999], levels: [2400, 2800, 9000], attempts: 12, close: 9 };
    const rules = Object.fromEntries(Object.entries(all).filter(([key]) => key in game.rules));
    // Points, the score's formula, the size of a buffer and the order of two texts are not rules.
    const unrelated = /100 (points|نقطة|puntos|- 10)|(from|تبدأ من|partir de) 100|\[100\]|"73"/;
    const stale = linesWith(
      /\b(50|100|500|73|6[24]|[Ss]even|seventh|[Ss]iete|séptimo)\b|سبع|سابع|ATTEMPTS\D+7/,
      configured(id, { rules }),
    );
    expect(stale.filter((line) => !unrelated.test(line))).toEqual([]);
  });

  test("under any rules that are accepted, the sample games are lawful", () => {
    const span = fc.oneof(fc.integer({ min: 5, max: 40 }), fc.integer({ min: 40, max: 5000 }));
    const numbers = [fc.nat(200), span, span, fc.integer({ min: 2, max: 30 }), fc.integer({ min: 1, max: 20 })];
    const lawful = (min, width, medium, attempts, close, hasLevels) => {
      const levels = hasLevels ? [min + 4, min + medium, min + 9000] : undefined;
      const all = { range: [min, min + width], levels, attempts, close };
      const changes = { rules: Object.fromEntries(Object.entries(all).filter(([key, it]) => it && key in game.rules)) };
      let rules = game.rules;
      try {
        rules = overlay(game, changes);
      } catch (error) {
        fc.pre(!(error instanceof SettingError));
        throw error;
      }
      for (const { header, turns, path } of gamesOf(configured(id, changes))) {
        expect(header.secret.value).toBe(`${rules.secret}`);
        if (/menu|replay/.test(path)) continue;
        const guesses = turns.slice(0, -1).map(({ input }) => Number(input));
        const top = Math.min(rules.range[1], rules.levels?.[1] ?? Number.POSITIVE_INFINITY);
        expect(guesses.filter((one) => one < min || one > top)).toEqual([]);
        expect(new Set(guesses).size).toBe(guesses.length);
        expect(guesses.slice(0, -1)).not.toContain(rules.secret);
        expect(guesses.length).toBeLessThanOrEqual(rules.attempts ?? 12);
        if (path.endsWith("loss.txt")) expect(guesses.filter((one) => one !== rules.secret)).toHaveLength(attempts);
        for (const [at, one] of guesses.entries()) {
          const side =
            Math.abs(one - rules.secret) <= (rules.close ?? 0) ? "close" : one < rules.secret ? "low" : "high";
          const [reply] = printedIn({ turns: [turns[at + 1]] });
          if (/^(Too|You're)/.test(reply)) expect(reply).toBe(lineOf(rules, side));
          if (/^Attempts/.test(reply)) expect(reply).toBe(`Attempts remaining: ${attempts - at - 1}`);
        }
      }
    };
    fc.assert(fc.property(...numbers, fc.boolean(), lawful), { seed: 1, numRuns: 60 });
  });
});

test("any wording comes back from a transcript as it was set", () => {
  const text = fc.string({ unit: fc.constantFrom(..."[]{}$ é1"), maxLength: 8 }).map((each) => `é${each}`);
  const survives = (prompt, before, after) => {
    const games = transcriptsOf(configured("guess", { wording: { prompt, score: `${before}{score}${after}` } }));
    expect(printedIn(games.input.prompt).map((line) => line.trim())).toEqual([prompt.trim()]);
    expect(games.input.prompt.turns[0].input).toBe("50");
    expect(printedIn(games.score.win).map((line) => line.replaceAll(" ", ""))).toEqual([
      `${before}60${after}`.replaceAll(" ", ""),
    ]);
  };
  fc.assert(fc.property(text, text, text, survives), { seed: 1, numRuns: 200 });
});

test.each([
  ["guess", "difficulty", /[Dd]ifficulty|\bmenu\b|Enter choice|\btop[;)`]|القائمة|للقائمة|menú/, 84],
  [
    "guess",
    "limit",
    /MAX_ATTEMPTS|remaining|Game over|Out of attempts|\b(loss|lost|lose)\b|خسار|خاسر|derrota|perdida/,
    83,
  ],
  ["guess", "score", /[Ss]core|النتيجة|puntaje/, 90],
  ["thinking", "warning", /Out of range|(a|the) warning(?! marks)|تنبيه|aviso/, 100],
  ["very-close", "replay", /again\?|another round|Goodbye|جولة أخرى|otra ronda/, 70],
])("%s without %s never speaks of it", (id, phase, mention, points) => {
  const course = configured(id, { without: [phase] });
  expect(linesWith(mention, course)).toEqual([]);
  expect(course.points).toBe(points);
  expect(transcriptsOf(course)).not.toHaveProperty(phase);
});

test.each([
  [
    [1, 200],
    [50, 200, 500],
  ],
  [
    [1, 1000],
    [50, 1000, 5000],
  ],
  [
    [0, 50],
    [25, 50, 500],
  ],
  [
    [1, 10],
    [8, 10, 500],
  ],
])("the range %j alone gives the levels %j", (range, levels) => {
  expect(overlay(builtIn.guess.game, { rules: { range } }).levels).toEqual(levels);
});

test("an edited transcript keeps its own lines under a configuration", () => {
  const [, input] = configured("guess", { wording: { prompt: "Well? " } }).phases;
  const edited = readFileSync(`${input.folder}/transcripts/prompt.txt`, "utf8").replace("---\n", "---\nHi {{you}}\n");
  expect(input.rewrite("prompt.txt", edited)).toContain("---\nHi {{you}}\nWell? [[50]]");
});
