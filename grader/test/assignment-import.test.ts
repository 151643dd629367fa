import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importCourse } from "../src/authoring/import/import.ts";
import { pairUp } from "../src/authoring/import/pairs.ts";
import { loadCourse } from "../src/grading/courses/load.ts";
import { folderOf } from "./support/class-files.ts";
import { gradeText } from "./support/index.ts";

test.each([
  ["a.in", "a.out"],
  ["01.IN", "01.ans"],
  ["in-range.in", "in-range.out"],
  ["no-output.in", "no-output.expected"],
  ["input.in", "input.out"],
  ["big.in.txt", "big.out.txt"],
  ["big.stdin", "big.expected.out"],
  ["input1.txt", "output1.txt"],
  ["input1.in", "output1.out"],
  ["Test 2 Input.txt", "test2_expected_output.txt"],
  ["case3In.txt", "case3Out.txt"],
  ["in-range-input.txt", "in-range-output.txt"],
  ["input_empty.txt", "expected_empty.txt"],
  ["inputs/a.txt", "expected_outputs/a.txt"],
  ["input/input00.txt", "output/output00.txt"],
  ["edge/input.txt", "edge/expected_output.txt"],
  ["out-of-range/input.txt", "out-of-range/output.txt"],
  ["07", "07.a"],
  ["sum.txt", "sum.out"],
  ["v1.2.in", "v1.2.out"],
])("pairs %s with %s", (input, output) => {
  expect(pairUp([input, output, "Makefile", "README.md", "solution.c"])).toMatchObject({
    pairs: [{ input, output }],
    leftOut: [],
  });
});

test("keeps tests with like names apart, and names what it leaves out", () => {
  const { pairs, leftOut } = pairUp(["-5.in", "-5.out", "5.in", "5.out", "1.in", "2.in", "2.out", "2.ans", "5.args"]);
  expect(pairs.map(({ input }) => input)).toEqual(["-5.in", "5.in"]);
  expect(leftOut).toEqual([
    expect.stringContaining("5.args"),
    expect.stringContaining("1.in: it has no output"),
    expect.stringContaining("2.out, 2.ans"),
  ]);
});

test("imports pairs as Windows saves them, with braces and brackets as plain text", async () => {
  const from = folderOf({
    "v1.2.in": "\ufeff[[1]]\r\n{{x}}\r\n",
    "v1.2.out": "\ufeff[[1]]\r\n{{x}}\r\n",
    "seeded.in": "",
    "seeded.out": "",
    "__MACOSX/._seeded.in": "\0",
  });
  const folder = join(folderOf(), "Week 3");
  expect(importCourse(from, folder)).toEqual({ checks: ["seeded-2", "v1-2"], leftOut: [] });
  const { course } = await loadCourse(folder);
  const scoreOf = async (text) => (await gradeText(course, { "a.py": text })).score;
  expect(await scoreOf("import sys\nprint(sys.stdin.read())")).toBe(100);
  expect(await scoreOf("import sys\nprint(sys.stdin.read().replace('{{x}}', 'x'))")).toBe(50);
  expect(await scoreOf("")).toBe(0);
  expect(() => importCourse(from, folder)).toThrow("not empty");
});

test.each([
  [{ "notes.md": "" }, "no pair"],
  [{ "a.in": "1", "a.out": Buffer.from("\ufeff1", "utf16le") }, "a.out: This file is not UTF-8"],
])("refuses a folder that it cannot use, and writes nothing (%#)", (files, message) => {
  const folder = join(folderOf(), "course");
  expect(() => importCourse(folderOf(files), folder)).toThrow(message);
  expect(existsSync(folder)).toBe(false);
});
