import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import schema from "../grader/schemas/result.schema.json" with { type: "json" };
import { folderOf } from "../grader/test/support/class-files.ts";
import { need } from "../grader/test/support/tools.ts";
import { hilo, root } from "./support/hilo.ts";

const stored = join(import.meta.dirname, "version-1");
const storedJson = (name) => JSON.parse(readFileSync(join(stored, name), "utf8"));

function copyOfStored() {
  const cwd = folderOf();
  cpSync(stored, cwd, { recursive: true });
  const run = (line, folder = "") =>
    hilo(line.split(" "), { cwd: join(cwd, folder), env: { HILO_CACHE_DIR: join(cwd, "cache") } });
  const grade = async (line) => JSON.parse((await run(`grade ${line} --sandbox off --format json`)).stdout);
  return { cwd, run, grade, read: (name) => readFileSync(join(cwd, name), "utf8") };
}

const marksOf = ({ submissions }) =>
  submissions.map(({ id, score, digest, override, phases }) => ({
    id,
    score,
    digest,
    override,
    phases: phases.map(({ title, checks }) => [title, checks.map(({ id, status, points }) => [id, status, points])]),
  }));

test.each(["merged.json", "shard-1.json", "double.json"])("the result %s fits today's schema", (name) => {
  const fits = new Ajv().compile(schema);
  expect(fits(storedJson(name)), JSON.stringify(fits.errors)).toBe(true);
});

test("results merge with nothing lost, and a student's page has no path of the instructor's", async () => {
  const { run, read } = copyOfStored();
  const { stdout } = await run("merge shard-1.json shard-2.json --format json --out marks");
  expect(JSON.parse(stdout)).toMatchObject(storedJson("merged.json"));
  expect(read("marks/feedback/sample slip.html")).toContain(">hilo play --course bonus --game negative.1<");
});

test("a configuration keeps every setting", async () => {
  const { cwd, grade } = copyOfStored();
  cpSync(join(root, "solutions/03-feedback/game.c"), join(cwd, "game.c"));
  const result = await grade("game.c --config week.config.json");
  expect(result).toMatchObject({ seed: 7, phases: ["secret", "input"], config: { limits: { turnCpuMs: 3000 } } });
  expect(result.submissions[0]).toMatchObject({ score: 37, maxScore: 37 });
});

test("a simple course and overrides give the same marks, and the record of what was seen still counts", async () => {
  const line = "class --course bonus --overrides overrides.csv";
  expect(marksOf(await copyOfStored().grade(line))).toEqual(marksOf(storedJson("merged.json")));

  const { cwd, grade } = copyOfStored();
  appendFileSync(join(cwd, "class/sample slip/bonus.py"), "# changed since\n");
  const { submissions } = await grade(line);
  expect(submissions.find(({ id }) => id === "sample slip").override.stale).toBe(true);
});

test("a full course gives the same marks, in its own Arabic", async () => {
  need("Python");
  const result = await copyOfStored().grade("double/solution/double.py --course double --locale ar");
  expect(marksOf(result)).toEqual(marksOf(storedJson("double.json")));
});

test("progress keeps the course, the locale, the hints seen and the place in another course", async () => {
  need("Python");
  const { run, read } = copyOfStored();
  expect((await run("learn", "student")).stdout).toContain("اسأل عن عدد صحيح.");
  expect((await run("hint", "student")).stdout).toContain("احسب");
  const { places, ...choices } = storedJson("student/work/.hilo/progress.json");
  expect(JSON.parse(read("student/work/.hilo/progress.json"))).toMatchObject({
    ...choices,
    places: { guess: places.guess, bonus: { hints: { "bonus.negative": 2 } } },
  });
});
