import { expect, test } from "vitest";
import { strengthOfSimple } from "../src/authoring/strength/strength.ts";
import { defaultLimits } from "../src/core/program/limits.ts";
import { loadCourse } from "../src/grading/courses/load.ts";
import { record, recorded } from "./support/assignments.ts";
import { addFiles } from "./support/class-files.ts";
import { testRuntime } from "./support/grading.ts";

const strengthOf = async (folder, count) =>
  strengthOfSimple(folder, (await loadCourse(folder)).course, {
    limits: defaultLimits,
    runtime: testRuntime(),
    seed: 1,
    count,
  });

const till = 'total = int(input()) + int(input())\nif total >= 100:\n    total -= 10\nprint(f"Total due: {total}")\n';

test("a survivor comes with its line and an input, and that input catches it", async () => {
  const { folder } = await recorded(
    {},
    { "solution/task.py": till, "inputs/a.txt": "5\n7\n", "inputs/b.txt": "80\n70\n" },
  );
  const isEdge = ({ edits }) => edits[0].to === "if total > 100:";
  const survivor = (await strengthOf(folder, 15)).mutation.survivors.find(isEdge);
  expect(survivor.line).toBe(2);
  addFiles(folder, { "inputs/edge.txt": JSON.parse(/the input (".*")/.exec(survivor.remedy)[1]) });
  await record(folder);
  expect((await strengthOf(folder, 15)).mutation.survivors.filter(isEdge)).toEqual([]);
});

test("a survivor in a function comes with a call", async () => {
  const settings = {
    functions: { adult: { takes: ["int"], returns: "bool" } },
    checks: { a: { calls: [5, 40].map((age) => ({ function: "adult", with: [age] })) } },
  };
  const { folder } = await recorded(settings, { "solution/task.py": "def adult(age):\n    return age >= 18\n" });
  const { survivors } = (await strengthOf(folder, 6)).mutation;
  expect(survivors.map(({ remedy }) => remedy)).toContain('Add the call {"function":"adult","with":[18]} to catch it.');
});

test("notes where the lesson and the checks disagree, and nothing once they agree", async () => {
  const lesson = "Take 10 off a sum of 150 or more. Print `Total Due: 12`.";
  const { folder } = await recorded({}, { "solution/task.py": till, "inputs/a.txt": "5\n7\n", "README.md": lesson });
  expect((await strengthOf(folder, 0)).notes).toEqual([
    expect.stringContaining('task.py:4: The checks ask for "Total due:"'),
    expect.stringContaining("task.py:2: The reference decides by 100"),
    expect.stringContaining('README.md:1: The lesson shows "Total Due: 12"'),
  ]);
  addFiles(folder, { "README.md": lesson.replace("150", "100").replace("Due", "due") });
  expect((await strengthOf(folder, 0)).notes).toEqual([]);
});

test.each([
  ["layout", "print(input().rjust(6, ' ') + '.')", "any other spacing"],
  ["trailing text", "print(input()[::-1])", "any text after it"],
])("advises trimmed matching where %s matters", async (_, reference, said) => {
  const files = { "solution/task.py": reference, "inputs/a.txt": "abc\n", "README.md": "A task." };
  const notesUnder = async (output) =>
    (await strengthOf((await recorded({ match: { output } }, files)).folder, 0)).notes;
  expect([await notesUnder("lenient"), await notesUnder("trimmed")]).toEqual([[expect.stringContaining(said)], []]);
});
