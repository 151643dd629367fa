import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { typing } from "../grader/src/core/dialogue/players.ts";
import { withProgram } from "../grader/src/core/program/open.ts";
import { locales } from "../grader/src/core/text/locales.ts";
import { readSampleGame } from "../grader/src/core/text/sample-game.ts";
import { lessonFile } from "../grader/src/grading/courses/lesson-file.ts";
import { readHints, readLesson, readWorkedExample, workedProgram } from "../grader/src/grading/courses/lessons.ts";
import { solutionsOf, startersOf } from "../grader/src/grading/courses/programs.ts";
import { languages } from "../grader/src/languages/index.ts";
import { renderMarkdown } from "../grader/src/learn/markdown.ts";
import { markdown } from "../grader/src/reports/html/markdown.ts";
import { testOptions } from "../grader/test/support/grading.ts";
import { builtIn } from "./support/configured.ts";

const languageName = /(?<![\w+.])(C\+\+|C|TypeScript|JavaScript|Python|Java)(?![\p{L}+])/gu;
const fixedParts = (lesson) => lesson.match(/^```\w+\n.*?^```$|^### In [^\n]*|^<!--[^\n]*/gms);
const decode = (bytes) => new TextDecoder().decode(bytes);
/** Of a terminal's 24, after the header, a notice and the keys. */
const ROWS_FOR_THE_TASK = 16;

describe.each(Object.keys(builtIn))("%s", (id) => {
  const { course } = builtIn[id];
  const taught = startersOf(course.phases[0]).map(({ language }) => language);
  const readings = course.phases.flatMap((phase) =>
    taught.flatMap((language) =>
      locales.map((locale) => {
        const reader = { language, locale };
        return { name: `${phase.id} ${language} ${locale}`, phase, reader, lesson: readLesson(course, phase, reader) };
      }),
    ),
  );
  const failing = (holds) => readings.filter((reading) => !holds(reading)).map(({ name }) => name);
  const taskOf = (lesson) => /^# .*\n+((?:## .*\n+)?\*\*[\s\S]*?)^(?:#|```)/m.exec(lesson)[1];

  test("is taught in six languages or more, each with a reference for every phase", () => {
    expect(taught).toEqual(expect.arrayContaining(["c", "cpp", "js", "ts", "py", "java"]));
    for (const phase of course.phases) {
      expect(solutionsOf(phase).map(({ language }) => language)).toEqual(taught);
      if (phase.starters !== null) expect(startersOf(phase).map(({ language }) => language)).toEqual(taught);
    }
  });

  test("each translation has the code, the games and the markers of the English", () => {
    for (const phase of course.phases) {
      const paths = locales.map((locale) => lessonFile(phase, locale));
      const [english, ...others] = paths.map((path) => fixedParts(readFileSync(path, "utf8")));
      expect(new Set(paths).size).toBe(locales.length);
      for (const other of others) expect(other).toEqual(english);
    }
  });

  test("a lesson begins with its task, which fits the first screen", () => {
    const rows = ({ lesson, reader: { locale } }) =>
      renderMarkdown(taskOf(lesson), { locale, colour: true, width: 80 }).split("\n").length;
    expect(failing((reading) => rows(reading) <= ROWS_FOR_THE_TASK)).toEqual([]);
  });

  test("a lesson names no language but the student's, and keeps back its markers and its example", () => {
    const isOwn = ({ lesson, reader }) =>
      (lesson.match(languageName) ?? []).every((name) => name === languages[reader.language].name);
    expect(failing(isOwn)).toEqual([]);
    expect(failing(({ lesson }) => !/<!--|^### In |worked example/im.test(lesson))).toEqual([]);
  });

  test("a hint names no other language, and spells names as the starter does", () => {
    const hintsOf = ({ phase, reader }) => phase.checks.flatMap(({ id }) => readHints(phase, id, reader)).join("\n");
    expect(failing((reading) => !hintsOf(reading).match(languageName))).toEqual([]);
    const foreign = {
      py: /checkGuess|printGameReport|\bmax\b|scanf|readline/,
      js: /rand_int|scanf/,
      c: /readline|await/,
    };
    expect(failing((reading) => !foreign[reading.reader.language]?.test(hintsOf(reading)))).toEqual([]);
  });

  test("the names in a task are spelled as in that language's programs", () => {
    const isSpelled = ({ phase, lesson, reader }) => {
      const program = decode(solutionsOf(phase).find(({ language }) => language === reader.language).bytes);
      const names = [...taskOf(lesson).matchAll(/`([A-Za-z_]{2,})[`(]/g)].map(([, name]) => name);
      return names.every((name) => ["work", "TODO"].includes(name) || RegExp(`\\b${name}\\b`).test(program));
    };
    expect(failing(isSpelled)).toEqual([]);
  });

  test("an Arabic term has the English one beside it", () => {
    const bare = readings
      .filter(({ reader }) => reader.locale === "ar")
      .flatMap(({ lesson }) => [...lesson.matchAll(/\*\*([^*]+)\*\*(\s+\([a-z])?/g)])
      .filter(([, term, english]) => !english && !term.endsWith(":"));
    expect(bare.map(([term]) => term)).toEqual([]);
  });

  test("every phase has a worked example", () => {
    expect(failing(({ phase, reader }) => readWorkedExample(phase, reader)?.includes("main"))).toEqual([]);
  });

  const examples = course.phases.flatMap((phase) => taught.map((language) => [phase.id, language, phase]));
  test.for(examples)("the worked example of %s in %s plays as its text shows", async ([_, language, phase]) => {
    const path = workedProgram(phase, language);
    const file = { path: basename(path), text: readFileSync(path, "utf8") };
    const game = readSampleGame(/```game\n(.*?)\n```/s.exec(readWorkedExample(phase, { language, locale: "en" }))[1]);
    const player = typing(game.flatMap(({ typed }) => typed ?? []));
    const { turns, ending } = await withProgram({ language, files: [file] }, course, testOptions(course), (program) =>
      program.play({ draws: [], run: 0 }, player),
    );
    const played = turns.map(({ output, input }) => (input === undefined ? output : `${output}${input}\n`)).join("");
    const anyPage = (text) => text.replace(/page (1\d|20)\./, "page N.");
    expect(anyPage(played)).toBe(anyPage(game.map(({ printed, typed = "" }) => `${printed}${typed}\n`).join("")));
    expect(ending).toMatchObject({ kind: "finished", code: 0 });
  });
});

test("an English term stays in one piece on an Arabic page, wherever its source line ends", () => {
  expect(markdown("متغير (boolean\nflag) هنا", "ar").markup).toContain("boolean flag");
});

test.each([
  ["secret", "py", ["`def`", "`return`", "`low`"]],
  ["secret", "c", ["**above** `return 0;`"]],
  ["secret", "cpp", ["**above** `return 0;`"]],
  ["input", "c", ["cs50.h", "get_int"]],
  ["feedback", "c", ["backslash", "`else` takes no condition"]],
  ["feedback", "py", ["`else` takes no condition"]],
  ["loop", "js", ["} while ("]],
])("the lesson %s in %s teaches %j", (id, language, points) => {
  const { course } = builtIn.guess;
  const phase = course.phases.find((each) => each.id === id);
  const lesson = readLesson(course, phase, { language, locale: "en" });
  expect(points.filter((point) => !lesson.includes(point))).toEqual([]);
});
