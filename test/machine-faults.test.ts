// hilo's own trouble is mended, or named as its own in one sentence.

import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, openSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderOf } from "../grader/test/support/class-files.ts";
import { need } from "../grader/test/support/tools.ts";
import { launcher, root } from "./support/hilo.ts";

const right = readFileSync(join(root, "solutions/03-feedback/game.c"), "utf8");
const isLinux = process.platform === "linux";
const oneSentence = /^[^\n]+\.\n$/;

function machineWith(files) {
  const cwd = folderOf(files);
  const cache = folderOf();
  /** `through` is a command that starts hilo. */
  const grade = (args, { through = [], stdout = "pipe" } = {}) => {
    const [file, ...rest] = [...through, process.execPath, launcher, "grade", "--phase", "1", "--no-cache", ...args];
    const env = { ...process.env, HILO_CACHE_DIR: cache, LC_ALL: "C.UTF-8", LANGUAGE: "" };
    return spawnSync(file, rest, { cwd, env, encoding: "utf8", stdio: ["ignore", stdout, "pipe"] });
  };
  const results = (args, options) => JSON.parse(grade([...args, "--format", "json"], options).stdout).submissions;
  return { cwd, cache, grade, results };
}

test.each([
  ["game.c", right],
  ["game.py", "import random\nsecret = random.randint(1, 100)"],
  ["game.js", "const secret = Math.floor(Math.random() * 100) + 1;"],
])("a damaged cache is made again for %s", (name, text) => {
  if (name === "game.py") need("Python");
  const { cache, grade } = machineWith({ [name]: text });
  expect(grade([name]).status).toBe(0);
  const damages = [(path) => writeFileSync(path, "x".repeat(statSync(path).size)), (path) => rmSync(path)];
  for (const damage of damages) {
    const paths = readdirSync(cache, { recursive: true }).map((each) => join(cache, each));
    for (const path of paths.filter((each) => statSync(each).isFile() && !each.endsWith("seal"))) damage(path);
    expect(grade([name])).toMatchObject({ status: 0, stderr: "" });
  }
});

test.skipIf(!existsSync("/dev/full")).each(["terminal", "json"])("a full stdout is one sentence: %s", (format) => {
  const { status, stderr } = machineWith({ "game.c": right }).grade(["game.c", "--format", format], {
    stdout: openSync("/dev/full", "w"),
  });
  expect(status).toBe(2);
  expect(stderr).toMatch(oneSentence);
  expect(stderr).toContain("could not write its output");
});

test.skipIf(!isLinux)("a closed folder is named, and is still a student of the class", () => {
  const { cwd, grade, results } = machineWith({ "class/one/game.c": right, "class/two/game.c": right });
  chmodSync(join(cwd, "class/two"), 0);
  onTestFinished(() => chmodSync(join(cwd, "class/two"), 0o755));
  // Without these two rights, root is refused as anybody is.
  const through = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] : [];
  const { status, stderr } = grade(["class/two"], { through });
  expect(status).toBe(2);
  expect(stderr).toMatch(/^You may not read .*class\/two: .*chmod.*\n$/);
  expect(results(["class", "--sandbox", "off"], { through })).toMatchObject([
    { id: "one", score: 10 },
    { id: "two", score: null, problem: { message: expect.stringMatching(/two: .*chmod/) } },
  ]);
});

test("a student who wrote in another language is still one of the class", () => {
  const { results } = machineWith({ "class/one/game.c": right, "class/two/main.go": "package main" });
  expect(results(["class", "--sandbox", "off"])).toMatchObject([{ score: 10 }, { status: "error", score: null }]);
});

test.skipIf(!isLinux)("with less memory than the cap, games are graded, and running out of it is no mark", () => {
  need("Python");
  const { results } = machineWith({ "game.c": right, "hungry.py": "room = bytearray(800 * 2**20)" });
  const through = ["prlimit", `--data=${700 * 2 ** 20}`];
  expect(results(["game.c"], { through })).toMatchObject([{ score: 10 }]);
  expect(results(["hungry.py"], { through })).toMatchObject([
    { score: null, problem: { message: expect.stringMatching(/700 MB.*1024 MB/) } },
  ]);
});

test.skipIf(!isLinux)("a game that a small container kills is named as the container's doing", () => {
  // Only an administrator can make a container, so this stands in for its limit and for the kernel's answer to it.
  const { cwd, results } = machineWith({
    "container.cjs": "process.constrainedMemory = () => 512 * 2 ** 20;",
    "game.c": "#include <signal.h>\nint main(void) { raise(SIGKILL); }",
  });
  const through = ["env", `NODE_OPTIONS=--require=${join(cwd, "container.cjs")}`];
  expect(results(["game.c"], { through })).toMatchObject([
    { score: null, problem: { message: expect.stringMatching(/512 MB.*1024 MB.*memoryMb/) } },
  ]);
});

test("with no JDK, a Java program gets no mark, and checkup says how to get one", () => {
  const cwd = folderOf({ "Game.java": "class Game { public static void main(String[] args) {} }" });
  const env = { ...process.env, PATH: folderOf(), JAVA_HOME: "", LC_ALL: "C.UTF-8", LANGUAGE: "" };
  const run = (...args) => spawnSync(process.execPath, [launcher, ...args], { cwd, env, encoding: "utf8" });
  const { status, stdout, stderr } = run("grade", "Game.java");
  expect([status, stdout + stderr]).toEqual([2, expect.stringContaining("Java needs a JDK")]);
  expect(stdout).not.toContain("0/100");
  expect(run("checkup").stdout).toMatch(/^Java +does not work yet\n.*JDK[\s\S]*default-jdk-headless/m);
});
