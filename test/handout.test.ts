import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { need } from "../grader/test/support/tools.ts";
import { root } from "./support/hilo.ts";
import { newStudent, shipped } from "./support/student.ts";

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));

async function makeHandout(...options) {
  const instructor = newStudent();
  expect(await instructor.run(["handout", "out", ...options])).toMatchObject({ exitCode: 0 });
  const folder = join(instructor.home, "out");
  const files = filesUnder(folder);
  // Stands in for the install, which would need the network.
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  const env = { PATH: process.env.PATH, HILO_CACHE_DIR: process.env.HILO_CACHE_DIR };
  const inside = (...args) =>
    spawnSync(process.execPath, ["bin/hilo.js", ...args], { cwd: folder, env, encoding: "utf8" });
  return { ...instructor, folder, files, inside };
}

test("a handout holds no answer, in a file or in the bundle", async () => {
  const { files, read } = await makeHandout();
  expect(files.filter((path) => /^(solutions|examples)\/|\b(test|corpus)\/|0[2-8]-\w+\/starter/.test(path))).toEqual(
    [],
  );
  // A bundle would hold a program as a string, with its line breaks and quotes escaped.
  const letters = (text) => text.replace(/\\n|\W/g, "");
  const everything = letters(files.map((path) => read(`out/${path}`)).join(""));
  const answers = filesUnder(join(root, "solutions")).map((path) => letters(shipped(`solutions/${path}`)));
  expect(answers.length).toBeGreaterThan(16);
  expect(answers.filter((answer) => everything.includes(answer))).toEqual([]);
  expect(everything).toContain(letters(shipped("phases/01-secret/starter/game.c")));
});

test("a handout grades alone up to the chosen phase, and says why it cannot catch a student up", async () => {
  const { files, inside, read, write } = await makeHandout("--phase", "2");
  expect(files).toEqual(expect.arrayContaining([".devcontainer/devcontainer.json", ".gitlab-ci.yml", "README.ar.md"]));
  expect(read("out/.github/workflows/grade.yml")).toContain("--phase 2");
  expect(inside("learn", "--language", "ts").stdout).toContain("secret.draws");
  write("out/work/game.ts", shipped("solutions/02-input/game.ts"));
  expect(inside("start", "4")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("This handout has no starter"),
  });
  expect(inside("grade")).toMatchObject({ status: 0, stdout: expect.stringContaining("20/20") });
});

test("--with-starters keeps the catch-up points", async () => {
  const { inside, read } = await makeHandout("--with-starters");
  inside("start", "4", "--language", "c");
  expect(read("out/work/game.c")).toBe(shipped("phases/04-loop/starter/game.c"));
});

test("an outside course comes along without its reference program or the instructor's other files", async () => {
  need("Python");
  const { home, write } = newStudent();
  cpSync(join(root, "examples/dice"), home, { recursive: true });
  write("my-answer.py", "print(1)");
  const { files, inside, folder } = await makeHandout("--course", home);
  expect(files.filter((path) => /solution|my-answer/.test(path))).toEqual([]);
  inside("start", "--language", "py");
  cpSync(join(home, "solution/dice.py"), join(folder, "work/dice.py"));
  expect(inside("progress").stdout).toContain("Total: 20/20");
});

test("a folder that holds anything is refused", async () => {
  const { run, write, home } = newStudent();
  write("out/README.md", "mine");
  expect(await run("handout out")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("not an empty folder"),
  });
  expect(filesUnder(home)).toEqual(["out/README.md"]);
});
