import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../grader/test/support/class-files.ts";
import { hilo, root } from "./support/hilo.ts";

const example = (name) => join(root, "examples", name);
const solutionOf = (path) => readFileSync(example(path), "utf8");
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

test.each(["frost", "receipt", "scores"])("the example %s is recorded, proven and true to its lesson", async (name) => {
  const cwd = folderOf();
  cpSync(example(name), cwd, { recursive: true });
  expect((await hilo(["author", "record"], { cwd })).stdout).toContain(" 0 written");
  const { exitCode, stdout } = await hilo(["author", "check", "--mutants", "2"], { cwd });
  expect(exitCode, stdout).toBe(0);
  expect(stdout).toContain("of 2 mutants");
  expect(stdout).not.toContain("Note:");
});

test("a hidden check reaches the instructor's report, and neither a student's feedback nor a handout", async () => {
  // Only the hidden check has a frost of four nights.
  const wrong = solutionOf("frost/solution/frost.c").replace("spell > longest", "spell > longest && spell < 4");
  const cwd = folderOf({ "class/sample/frost.c": wrong });
  const course = ["--course", example("frost")];
  const secret = "-3 -3 -6 -1 2";
  const alone = await hilo(["grade", "class/sample/frost.c", ...course], { cwd });
  expect(alone.stdout).toContain("finds the longest of several frosts");
  expect(alone.stdout).not.toMatch(/-3 -3|Longest frost/);
  await hilo(["grade", "class", "--class", "--sandbox", "off", "--out", "marks", ...course], { cwd });
  await hilo(["handout", "handout", ...course], { cwd });
  const holding = (folder) =>
    filesUnder(join(cwd, folder)).filter((path) => readFileSync(path, "latin1").includes(secret));
  expect(holding("marks").map((path) => path.slice(cwd.length + 1))).toEqual([
    "marks/report.html",
    "marks/results.json",
  ]);
  expect(holding("handout/course")).toEqual([]);
  const inHandout = await hilo(["grade", "class/sample/frost.c", "--course", "handout/course", "--format", "json"], {
    cwd,
  });
  expect(JSON.parse(inHandout.stdout).submissions[0]).toMatchObject({ score: 8, maxScore: 8 });
});

test.each([
  ["frost/solution/frost.c", ["--game", "zero"], "-1 0 0 -1\n^D\nColdest: -1\n"],
  ["scores/solution/scores.py", ["--game", "mean.1"], "> mean([70, 85])\n=> 77.5\n"],
  ["receipt/solution/receipt.py", ["--args", "snack.csv 'my own.txt'"], "$ cat 'my own.txt'\napple: 180\n"],
])("play shows all of a run of %s", async (path, flags, shown) => {
  const course = example(path.split("/")[0]);
  expect((await hilo(["play", example(path), "--course", course, ...flags], { cwd: folderOf() })).stdout).toContain(
    shown,
  );
});
