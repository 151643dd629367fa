import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ciFiles } from "../src/publish/handout/ci-files.ts";

const wordsOf = (line) => execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" }).split("\n");

test("both services grade work/ as one submission, for the chosen course and phase", () => {
  const [github, gitlab] = ciFiles({ course: "my course", phase: "4-5" }).map(({ text }) => parse(text));
  expect(github.on).toContain("push");
  for (const line of [github.jobs.grade.steps.at(-1).run, gitlab.grade.script[0]]) {
    expect(wordsOf(line).slice(3, 10)).toEqual([
      "grade",
      "work",
      "--single",
      "--course",
      "my course",
      "--phase",
      "4-5",
    ]);
  }
  expect(gitlab.grade.after_script[0]).toContain(`> ${gitlab.grade.artifacts.reports.junit}`);
});

test.each(["a'b", "$HOME", "a: b", "a\nb", "a #b"])("%j cannot go into a CI file", (course) => {
  expect(() => ciFiles({ course })).toThrow(/cannot go into a CI file/);
});
