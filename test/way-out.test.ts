import { expect, test } from "vitest";
import { newStudent, shipped } from "./support/student.ts";

async function studentWith(file, text, options = "") {
  const student = newStudent();
  student.write(`work/${file}`, text);
  await student.run(`start ${options}`.trim());
  return student;
}

test("the worked example comes after the last hint, in the student's language", async () => {
  const { run, read } = await studentWith("game.py", shipped("solutions/01-secret/game.py"));
  await run("learn --phase 2");
  const asked = [];
  for (let count = 0; count < 4; count++) asked.push((await run("hint")).stdout);
  expect(asked.map((text) => text.includes("How many tickets?"))).toEqual([false, false, false, true]);
  expect(asked[1]).toMatch(/input gives text/);
  expect(asked[2]).toMatch(/Hint 3 of 3[\s\S]*For a worked example/);
  expect(asked[3]).toMatch(/\[\[3\]\] +<- the player types this[\s\S]*tickets = int\(input/);
  expect(asked[3]).not.toMatch(/scanf|Enter your guess|again\./);
  await run("learn --page");
  expect(read("work/.hilo/lesson.html")).toMatch(/<kbd>3<\/kbd>[\s\S]*tickets = int[\s\S]*<kbd>50<\/kbd>/);
});

test("a student who reads Spanish gets the lesson, the feedback and the hints in it", async () => {
  const { run } = newStudent();
  const { stdout } = await run("learn --language js", { env: { LANG: "es_MX.UTF-8" } });
  expect(stdout).toMatch(/Tu tarea[\s\S]*randInt[\s\S]*modelo de inteligencia[\s\S]*Fase 1 de 8[\s\S]*Causa probable/);
  expect(stdout).not.toMatch(/\b(The|Your) /);
  expect((await run("hint --locale es")).stdout).toMatch(/Pista 1 de 3[\s\S]*¿Quién/);
});

test("compare shows the reference of the last phase that passes, and never a later one", async () => {
  const own = shipped("solutions/02-input/game.js").replace("const guess", "const answer");
  const { run, write } = await studentWith("game.js", own);
  const { stdout } = await run("compare");
  expect(stdout).toContain("One way to write phase 2");
  expect(stdout.match(/^\+.*/gm)).toEqual(['+   const guess = Number(await rl.question("Enter your guess: "));']);
  expect((await run("compare --phase 1")).stdout).not.toContain("readline");
  expect((await run("compare --phase 3")).stdout).toMatch(/^The reference of phase 3 is shown once it passes[^{]*$/);
  write("work/game.js", shipped("phases/01-secret/starter/game.js"));
  expect((await run("compare")).stdout).toMatch(/^The reference of phase 1 is shown once it passes[^{]*$/);
});

test("compare does not give away a skipped optional phase", async () => {
  const unwarned = shipped("solutions/thinking/random/thinking.py").replace(/if guess < 1 .*\n.*\n *el/, "");
  const { run } = await studentWith("thinking.py", unwarned, "--course thinking");
  expect((await run("compare")).stdout).toContain("One way to write phase 1");
  expect((await run("compare --phase 3")).stdout).not.toContain("Out of range");
});
