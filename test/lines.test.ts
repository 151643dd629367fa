import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checksOf, findLines, fixOf, gradeRecorded, gradeText, submissionOf, testOptions } from "@hilo/grader/testing";
import { guess } from "@hilo/guess";
import { expect, test } from "vitest";
import { gameToWatch, traceGame } from "../grader/src/core/trace/trace.ts";
import { hilo } from "./support/hilo.ts";
import { newStudent, shipped } from "./support/student.ts";

const slip = (name, file) => join(import.meta.dirname, "corpus", name, file);
const upTo = (phase) => ({ phases: guess.phases.slice(0, phase) });
const recorded = (texts, phase) => gradeRecorded(submissionOf(texts), testOptions(guess, upTo(phase)));
const marksOf = (result) => Object.values(checksOf(result)).map(({ id, status, points }) => [id, status, points]);

test("the student is shown the line and never the edit, and --no-lines gives the same marks", async () => {
  const grade = (...flags) => hilo(["grade", slip("c-less-or-equal", "game.c"), "--phase", "3", ...flags]);
  const { stdout } = await grade();
  expect(stdout).toMatch(/Look at line 17 of game\.c\. One change[\s\S]*> 17 \|.*guess <= secret/);
  const annotations = (await grade("--format", "github")).stdout;
  expect(annotations).toMatch(/^::error file=\S*game\.c,line=17,/m);
  for (const text of [stdout, annotations]) expect(text).not.toContain("guess < secret");

  const [full] = JSON.parse((await grade("--format", "json")).stdout).submissions;
  const [plain] = JSON.parse((await grade("--format", "json", "--no-lines")).stdout).submissions;
  expect(fixOf(full)).toMatchObject({
    score: 35,
    edits: [{ line: 17, to: expect.stringContaining("guess < secret") }],
  });
  expect(fixOf(plain)).toBeUndefined();
  expect(marksOf(full)).toEqual(marksOf(plain));
});

test("a program that does not build keeps its zero, and its fix earns what it says", async () => {
  const source = readFileSync(slip("py-else-if", "game.py"), "utf8");
  const { score, problem } = await gradeText(guess, { "game.py": source }, { ...upTo(3), findsLines: true });
  const [{ from, to }] = problem.fix.edits;
  const mended = await gradeText(guess, { "game.py": source.replace(from, to) }, upTo(3));
  expect([score, problem.fix.score, mended.score]).toEqual([0, 35, 35]);
});

test("a right program costs no build, and work that is not begun gets no line", async () => {
  const texts = { "game.c": shipped("solutions/03-feedback/game.c") };
  const right = await recorded(texts, 3);
  const runtime = {};
  expect(await findLines({ ...right, program: { ...right.program, options: { runtime } } })).toBe(right.result);
  const unfinished = await findLines(await recorded(texts, 8));
  expect(Object.values(checksOf(unfinished)).filter(({ lines, fix }) => lines || fix)).toEqual([]);
});

test("a crash that no edit mends is placed on its line, in C too", async () => {
  const source = shipped("solutions/03-feedback/game.c").replace(
    /^.*scanf.*$/m,
    "$&\n    int *p = 0; int q = *p; guess += q * *p;",
  );
  const line = source.split("\n").findIndex((text) => text.includes("int *p")) + 1;
  const result = await findLines(await recorded({ "game.c": source }, 3));
  expect(Object.values(checksOf(result)).find(({ crashedAt }) => crashedAt).crashedAt).toEqual({
    file: "game.c",
    line,
  });
});

test.each(["c", "cpp", "js", "ts", "py"])(
  "a game in %s is traced line by line, as it was played",
  async (extension) => {
    const file = `game.${extension}`;
    const source = shipped(`solutions/08-report/${file}`);
    const graded = await recorded({ [file]: source }, 3);
    const game = gameToWatch(graded);
    const { steps } = await traceGame(graded.program, game);
    const screen = steps.flatMap((step) => step.screen.map(({ text }) => text)).join("");
    expect(screen).toBe(
      game.session.turns.map(({ output, input }) => output + (input === undefined ? "" : `${input}\n`)).join(""),
    );
    const counting = steps.filter(({ line }) => /attempts(\+\+| \+= 1)/.test(source.split("\n")[line - 1]));
    const counts = counting.map(({ variables }) => variables.find(({ name }) => name === "attempts").value);
    expect(counts.length).toBeGreaterThan(1);
    expect(counts).toEqual(counts.map((_, at) => String(at)));
  },
);

test("two printed lines that have changed places get a fix", async () => {
  const source = shipped("solutions/08-report/game.py").replace(/(.*\n)(.*Correct Number.*\n)/, "$2$1");
  const result = await findLines(await recorded({ "game.py": source }, 8));
  expect(fixOf(result)).toMatchObject({ kind: "place", score: 100 });
});

test.each([
  ["a line of the report is left out", "game.py", /.*GAME RESULT.*\n/, ""],
  ["a return stands below its function", "game.c", /( *return 100;\n)(\}\n)/, "$2$1"],
  ["the countdown waits for a win", "game.c", "!won && remaining", "won && remaining"],
])("%s: the fix is where the slip is", async (_, file, right, wrong) => {
  const source = shipped(`solutions/08-report/${file}`);
  const line = source.slice(0, source.search(right)).split("\n").length;
  const { score, edits } = fixOf(await findLines(await recorded({ [file]: source.replace(right, wrong) }, 8)));
  expect(score).toBe(100);
  expect(Math.abs(edits[0].line - line)).toBeLessThanOrEqual(file === "game.py" ? 1 : 0);
});

test("a copy that imports what is not here does not end the search", async () => {
  const source = `from dataclasses import dataclass\n${shipped("solutions/03-feedback/game.py")}`;
  const result = await findLines(await recorded({ "game.py": source.replace("(1, 100)", "(2, 100)") }, 3));
  expect(fixOf(result)).toMatchObject({ score: 35 });
});

test("hints go from the line and a question to the edit", async () => {
  const { home, write } = newStudent();
  await hilo(["start", "3", "--language", "c"], { cwd: home });
  write("work/game.c", readFileSync(slip("c-less-or-equal", "game.c"), "utf8"));
  const hint = async () => (await hilo(["hint"], { cwd: home })).stdout;
  let text = await hint();
  expect(text).toMatch(/> 17 \|[\s\S]*Hint 1 of \d\n.*line 17.*Try the comparison by hand/);
  const count = Number(/Hint 1 of (\d)/.exec(text)[1]);
  for (let seen = 1; seen < count; seen++) {
    expect(text).not.toMatch(/^ *\+ /m);
    text = await hint();
  }
  expect(text).toMatch(/- if \(guess <= secret\).*\n *\+ if \(guess < secret\)/);
});

test("a slip in an author's own course gets its line and a fix", async () => {
  const { home, read, write } = newStudent();
  await hilo(["author", "new", "bonus", "--language", "py"], { cwd: home });
  await hilo(["author", "record", "bonus"], { cwd: home });
  const [file] = readdirSync(join(home, "bonus/solution"));
  write(file, read(`bonus/solution/${file}`).replace("number + bonus", "number - bonus"));
  const { stdout } = await hilo(["grade", file, "--course", "./bonus", "--format", "json"], { cwd: home });
  const [result] = JSON.parse(stdout).submissions;
  const edits = [{ file, line: 5, to: expect.stringContaining("number + bonus") }];
  expect(fixOf(result)).toMatchObject({ edits, score: result.maxScore });
});
