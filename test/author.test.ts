import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import * as api from "../grader/src/core/api.ts";
import { addFiles, folderOf } from "../grader/test/support/class-files.ts";
import { need } from "../grader/test/support/tools.ts";
import { hilo, launcher, root } from "./support/hilo.ts";

const guide = ["authoring", "course-api"].map((page) => readFileSync(join(root, `docs/${page}.md`), "utf8")).join("\n");
const dice = join(root, "examples/dice");

test("the guide works word for word in an empty folder", () => {
  need("Python");
  const cwd = folderOf();
  const bin = folderOf({ hilo: `#!/bin/sh\nexec "${process.execPath}" "${launcher}" "$@"\n` });
  chmodSync(join(bin, "hilo"), 0o755);
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH, npm_lifecycle_script: "", LC_ALL: "C" };
  const run = (line) => spawnSync("sh", ["-c", line], { cwd, env, encoding: "utf8" });
  const scores = [];
  for (const [, file, language, text] of guide.matchAll(/^(?:`(\S+)`:\n\n)?```(\w*)\n(.*?)^```$/gms)) {
    if (file) addFiles(cwd, { [file]: text });
    for (const line of language === "sh" ? text.trim().split("\n") : []) {
      const [, command, score, exitCode = "0"] = /^(.*?)(?:\s+# (\d+) of \d+, exit code (\d))?$/.exec(line);
      const { status, stdout, stderr } = run(score ? `${command} --format json` : command);
      expect(status, `${line}\n${stdout}${stderr}`).toBe(Number(exitCode));
      if (score) scores.push([JSON.parse(stdout).submissions[0].score, Number(score)]);
    }
  }
  expect(scores).toEqual([100, 10, 10].map((score) => [score, score]));
});

test("the package exports the whole course API, and the guide describes it", async () => {
  const published = await import("../bin/index.ts");
  for (const [name, value] of Object.entries(api)) {
    expect(published[name], name).toBe(value);
    expect(guide).toContain(`\`${name}`);
  }
});

test("a failure's replay command plays the same game", async () => {
  const wrong = readFileSync(join(dice, "solution/dice.py"), "utf8").replace("score: int = 0", "score: int = 1");
  const cwd = folderOf({ "wrong.py": wrong });
  cpSync(dice, join(cwd, "dice"), { recursive: true });
  const graded = await hilo(["grade", "wrong.py", "--course", "dice", "--format", "json"], { cwd });
  const [check] = JSON.parse(graded.stdout).submissions[0].phases[0].checks;
  expect(check.replay).toBe("hilo play wrong.py --course dice --game one-round.1");
  const { stdout } = await hilo(check.replay.split(" ").slice(1), { cwd });
  for (const { output } of check.game.turns) expect(stdout).toContain(output.trim());
});

test("the configuration in the guide is used and recorded, but never a submission's own", async () => {
  const config = /```json\n(.*?)```/s.exec(readFileSync(join(root, "docs/configuration.md"), "utf8"))[1];
  const cwd = folderOf({ "hilo.config.json": config, "game.py": "print()\n" });
  const beside = JSON.parse((await hilo(["grade", "game.py", "--format", "json"], { cwd })).stdout);
  expect(beside).toMatchObject({ seed: 7, config: JSON.parse(config), submissions: [{ maxScore: 50 }] });
  const inside = await hilo(["grade", ".", "--format", "json"], { cwd });
  expect(JSON.parse(inside.stdout)).toMatchObject({ seed: 1, submissions: [{ maxScore: 100 }] });
  expect(inside.stderr).toContain("--config");
});

test("author check exits with 1 for a claim that fails, and with 2 for a course that does not load", async () => {
  const cwd = folderOf();
  cpSync(dice, cwd, { recursive: true, filter: (path) => !/dice\.(c|ts)$/.test(path) });
  addFiles(cwd, { "inputs/one-round.txt": "y\nn\n" });
  const stale = await hilo(["author", "check"], { cwd });
  expect(stale).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("Changed since the recording") });
  addFiles(cwd, { "course.json": '{\n"version": 1,\n"tilte": "Dice"\n}' });
  expect(await hilo(["author", "check"], { cwd, env: { INIT_CWD: cwd } })).toMatchObject({
    exitCode: 2,
    stderr: 'course.json:3: There is no setting "tilte". Did you mean "title"?\n',
  });
});
