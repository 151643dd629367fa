import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { need } from "../grader/test/support/tools.ts";
import { root as checkout, hilo } from "./support/hilo.ts";

const scratch = mkdtempSync(join(tmpdir(), "hilo-gradescope-"));
const root = join(scratch, "autograder");
const env = { ...process.env, AUTOGRADER_ROOT: root, npm_config_prefer_offline: "true" };
const solution = (path) => readFileSync(join(checkout, "solutions", path), "utf8");
let written: string;
let names: string[];

// What Gradescope does with the zip when it builds the image.
beforeEach(async () => {
  // setup.sh would install what is missing.
  need("a JDK", "g++", "Python");
  if (names) return;
  chmodSync(scratch, 0o755);
  writeFileSync(join(scratch, "hilo.config.json"), '{ "version": 1, "points": { "secret.draws": 13 } }');
  written = (await hilo(["gradescope", "autograder.zip", "--phase", "3"], { cwd: scratch })).stdout;
  const unzip =
    "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); z.extractall(sys.argv[2]); print(*z.namelist())";
  const args = ["-c", unzip, join(scratch, "autograder.zip"), join(root, "source")];
  names = execFileSync("python3", args, { encoding: "utf8" }).trim().split(" ");
  cpSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
  chmodSync(join(root, "run_autograder"), 0o755);
  execFileSync("bash", [join(root, "source/setup.sh")], { env, stdio: "pipe" });
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function submit(files) {
  for (const folder of ["submission", "results"]) {
    rmSync(join(root, folder), { recursive: true, force: true });
    mkdirSync(join(root, folder));
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, "submission", name), text);
  expect(spawnSync(join(root, "run_autograder"), { cwd: root, env }).status).toBe(0);
  return JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
}

test("the zip has both scripts at its top and no answers, and the command names the total", () => {
  expect(names).toEqual(expect.arrayContaining(["setup.sh", "run_autograder"]));
  expect(names.filter((name) => /solutions|corpus|\.test\.|0[2-8]-\w+\/starter/.test(name))).toEqual([]);
  expect(written).toContain("points to 45.");
});

describe("run_autograder", () => {
  test.each(["c", "cpp", "ts", "js", "py", "java"])("grades %s for the chosen phases and points", (extension) => {
    const name = `game.${extension}`;
    expect(submit({ [name]: solution(`08-report/${name}`) }).score).toBe(45);
  });

  test("obeys no configuration in the upload", () => {
    const config = '{ "version": 1, "phase": "1", "points": { "secret.draws": 100 } }';
    const { score, tests } = submit({ "game.c": solution("02-input/game.c"), "hilo.config.json": config });
    expect(score).toBe(30);
    expect(tests.some(({ status }) => status === "failed")).toBe(true);
  });

  test("shows a compile error with a zero, and two programs with no score", () => {
    expect(submit({ "game.c": "int main(void) { return 0 }" })).toMatchObject({
      score: 0,
      output: expect.stringContaining("expected"),
    });
    const unsure = submit({ "one.c": solution("02-input/game.c"), "two.c": solution("03-feedback/game.c") });
    expect(JSON.stringify(unsure)).not.toContain('"score"');
    expect(unsure.output).toMatch(/one\.c.*two\.c/s);
  });

  test("keeps a program from the results, the settings and the grader's files", () => {
    const paths = ["results/results.json", "results/new", "source/assignment/flags.txt", "source/hilo/bin/hilo.js"];
    const program = `import os
opened = 0
for path in ${JSON.stringify(paths.map((path) => join(root, path)))}:
    try:
        open(path, "a").close()
        opened += 1
    except OSError:
        pass
input(f"root={os.getuid() == 0} opened={opened} ")
`;
    expect(JSON.stringify(submit({ "game.py": program }))).toContain("root=False opened=0");
  });

  test("leaves a result without a score when the grader cannot run", () => {
    writeFileSync(join(root, "source/hilo/dist/main.js"), "process.exit(9);");
    const result = submit({ "game.c": solution("08-report/game.c") });
    expect(result.output).toContain("not a zero");
    expect(JSON.stringify(result)).not.toContain('"score"');
  });
});

test("the command replaces its own zip, and no other file", async () => {
  writeFileSync(join(scratch, "submissions.zip"), "the class's work");
  expect((await hilo(["gradescope", "submissions.zip"], { cwd: scratch })).exitCode).toBe(2);
  expect(readFileSync(join(scratch, "submissions.zip"), "utf8")).toBe("the class's work");
  expect((await hilo(["gradescope", "autograder.zip"], { cwd: scratch })).exitCode).toBe(0);
});
