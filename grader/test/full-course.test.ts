import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { proveCourse } from "../src/authoring/prove.ts";
import { loadCourse } from "../src/grading/courses/load.ts";
import { folderOf } from "./support/class-files.ts";
import { gradeText, testOptions } from "./support/index.ts";

const phase = `import { definePhase, fail, pass, typing } from "hilo-course";
export default definePhase({
  id: "NAME",
  title: "Say NAME",
  folder: import.meta.dirname,
  solutions: import.meta.dirname + "/solution",
  checks: [{
    id: "NAME.says",
    kind: "behaviour",
    points: 5,
    title: "says NAME",
    async run({ program, strict }) {
      const { turns } = await program.play({ draws: [], run: 1 }, typing([]));
      const isSaid = turns[0].output.includes("NAME") && !(strict && turns[0].output.includes("!"));
      return isSaid ? pass() : fail("It is silent.");
    },
  }],
});`;

const files = {
  "course.ts": `import { defineCourse } from "hilo-course";
import one from "./one/phase.ts";
import two from "./two/phase.ts";
export default defineCourse({ id: "count", title: "Count", file: "count", points: 10, phases: [one, two] });`,
  "one/phase.ts": phase.replaceAll("NAME", "one"),
  "one/solution/count.py": "print('one')",
  "two/phase.ts": phase.replaceAll("NAME", "two"),
  "two/starter/count.py": "print('one')",
  "two/solution/count.py": "print('one two')",
};

const folderWith = (file, from, to) => folderOf({ ...files, [file]: files[file].replace(from, to) });

test("a course loads with no node_modules, writes nothing, and each file knows its own folder", async () => {
  const folder = folderWith("one/phase.ts", /^/, "\ufeff");
  const { course } = await loadCourse(folder);
  expect(course.phases.map((one) => one.folder)).toEqual(["one", "two"].map((id) => join(realpathSync(folder), id)));
  expect(readdirSync(folder)).toEqual(["course.ts", "one", "two"]);
  const claims = await proveCourse(course, testOptions(course));
  expect(claims.map(({ holds }) => holds)).toEqual(Array(11).fill(true));
  const ofOne = await proveCourse(course, testOptions(course), "one");
  expect(ofOne.filter(({ claim }) => claim.startsWith("two:"))).toEqual([]);
});

test.each([
  ["two/phase.ts", "points: 5", "points: 5 5", 'two/phase.ts:10: Expected "}"'],
  ["two/phase.ts", "points: 5", 'points: "5"', 'two/phase.ts:10: "phases.1.checks.0.points" should be a number'],
  [
    "two/phase.ts",
    "kind:",
    "knid:",
    'two/phase.ts:9: There is no setting "phases.1.checks.0.knid". Did you mean "kind"?',
  ],
  ["two/phase.ts", '"Say two"', "missing.title", "two/phase.ts:4: ReferenceError: missing is not defined"],
  ["two/phase.ts", "two.says", "one.says", 'phase.ts:8: The id "one.says" is used twice'],
  ["two/phase.ts", "import.meta.dirname", '"two"', 'two/phase.ts:5: "phases.1.folder" should be a full path'],
  [
    "course.ts",
    /defineCourse/g,
    "defineCorse",
    'course.ts:1: hilo-course has no "defineCorse". Did you mean "defineCourse"?',
  ],
  ["course.ts", "hilo-course", "hilo", 'course.ts:1: Could not resolve "hilo"'],
  ["course.ts", "export default", "", 'course.ts:1: Add "export default'],
])("a broken course gets its file, line and fix (%#)", async (file, from, to, message) => {
  await expect(loadCourse(folderWith(file, from, to))).rejects.toThrow(message);
});

test.each([
  ["turns[0].output.includes", "turns[9].output.includes", "two/phase.ts:14: TypeError"],
  ["return isSaid", "isSaid", "two/phase.ts:8: The check two.says must return pass()"],
])("a fault in a check is no mark, and names its line (%#)", async (from, to, message) => {
  const { course } = await loadCourse(folderWith("two/phase.ts", from, to));
  const result = await gradeText(course, { "count.py": "print('one two')" });
  expect(result).toMatchObject({ score: null, problem: { message: expect.stringContaining(message) } });
});

test.each([
  ["course.ts", "points: 10", "points: 12", "the points add up to 12"],
  ["two/phase.ts", '"/solution"', '"/absent"', "there is a solution for two"],
  ["two/solution/count.py", "one ", "", "two: the solution count.py passes phases 1 to 2"],
  ["two/solution/count.py", "two", "two!", "two: the solution count.py passes phases 1 to 2 under --strict"],
  ["one/solution/count.py", "one", "one two", "one: the solution count.py fails two"],
  ["two/starter/count.py", "one", "", "two: the starter count.py passes phase 1"],
  ["two/starter/count.py", "one", "one two", "two: the starter count.py fails two"],
  ["one/phase.ts", "isSaid ?", "true ?", "an empty Python program earns 0"],
])("the proof finds what is wrong with a course (%#)", async (file, from, to, failed) => {
  const { course } = await loadCourse(folderWith(file, from, to));
  expect((await proveCourse(course, testOptions(course))).find(({ holds }) => !holds)?.claim).toBe(failed);
});
