import { spawnSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { proveCourse } from "../grader/src/authoring/prove.ts";
import { knownLanguages } from "../grader/src/core/result/types.ts";
import { testOptions } from "../grader/test/support/grading.ts";
import { sampled } from "../grader/test/support/sampled.ts";
import { configured, reworded } from "./support/configured.ts";
import { root } from "./support/hilo.ts";
import { newStudent, shipped } from "./support/student.ts";

const awkward = '100% "ñ"??! `$`';

const rows = [
  ["guess", "limit", { wording: reworded("guess", awkward) }],
  ["guess", "score", { without: ["difficulty", "limit"] }],
  ["guess", "report", { rules: { range: [1, 1000], attempts: 10, levels: [20, 200, 2000] }, without: ["score"] }],
  ["guess", "report", { rules: { range: [0, 20] }, without: ["difficulty", "limit"] }],
  ["guess", "limit", { rules: { range: [200, 260], attempts: 3 } }],
  ["thinking", "own-range", { rules: { range: [0, 10] }, wording: reworded("thinking"), without: ["warning"] }],
  ["very-close", "replay", { rules: { range: [10, 60], attempts: 4, close: 2 }, wording: reworded("very-close") }],
  ["very-close", "game", { wording: { prompt: "Well? ", goodbye: "Bye." }, without: ["replay"] }],
];

test.each(rows.map(([id, phase, changes], at) => [id, phase, sampled(knownLanguages, 6, at), changes]))(
  "%s up to %s in %j: the configured solutions earn full marks, and the starters do not (%#)",
  async (id, phase, onlyIn, changes) => {
    const course = configured(id, changes);
    const claims = await proveCourse(course, testOptions(course, { onlyIn }), phase);
    expect(claims.filter(({ holds }) => !holds)).toEqual([]);
    expect(claims.filter(({ claim }) => claim.includes("--strict")).length).toBeGreaterThan(0);
  },
);

function withSettings(settings) {
  const student = newStudent();
  student.write("hilo.config.json", JSON.stringify({ version: 1, ...settings }, null, 1));
  return student;
}

test.each([
  [{ rules: { range: [100, 1] } }, ':4: "rules.range" should run from its lowest number to its highest'],
  [{ rules: { range: [1] } }, '"rules.range" should be the lowest and the highest secret'],
  [{ rules: { range: [-5, 50] } }, "should be a whole number from 0 to 1000000, not -5"],
  [{ rules: { atempts: 3 } }, 'Did you mean "attempts"?'],
  [{ rules: { attempts: 0 } }, "from 2 to 30, not 0"],
  [{ rules: { range: [1, 10], attempts: 10 } }, 'Set "rules.attempts" to 9 or less'],
  [{ rules: { levels: [100, 50, 500] } }, "three tops that rise"],
  [{ rules: { range: [200, 300], levels: [50, 100, 500] } }, "the first top should be at least 204"],
  [{ rules: { close: 3 } }, 'The course guess has no rule "close"'],
  [{ course: "very-close", rules: { close: 60 } }, 'Set "rules.close" to 48 or less'],
  [{ wording: { promt: "?" } }, ':4: The course guess has no line "promt"'],
  [{ wording: { low: " " } }, '"wording.low" should be some text'],
  [{ wording: { low: "a\nb" } }, "should be one line"],
  [{ wording: { low: "No\\n" } }, "no backslash"],
  [{ wording: { low: "No", high: "no" } }, "could not tell them apart"],
  [{ wording: { remaining: "Left: " } }, "should have {left}"],
  [{ wording: { low: "Not {secret}" } }, "has no number named {secret}"],
  [{ without: ["limit", "scor"] }, ':5: The course guess has no phase "scor". Did you mean "score"?'],
  [{ without: ["loop", "limit"] }, 'also drop "difficulty", "score", "report"'],
  [{ without: ["secret"] }, "no required phase left"],
  [{ course: "thinking", without: ["random"] }, 'also drop "own-range"'],
  [{ course: join(root, "examples/dice"), wording: { low: "No" } }, '"wording" is for the built-in courses'],
])("%j is refused", async (settings, message) => {
  const { exitCode, stderr } = await withSettings(settings).run("start");
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/^.*hilo\.config\.json:\d+: /)]);
  expect(stderr).toContain(message);
});

const spanish = { wording: { prompt: "Tu número: " }, without: ["difficulty"] };

test("a student's starter, lesson, hint and mark follow the configuration", async () => {
  const { run, read, write } = withSettings({ ...spanish, points: { "difficulty.asks": 1 } });
  await run("start 5 --language ts");
  expect(read("work/game.ts")).toMatch(/"Tu número: ".*TODO: If the player lost/s);
  expect(read("work/game.ts")).not.toContain("Choose");
  expect((await run("learn")).stdout).toContain("Phase 5: Seven attempts");
  await run("start 2 --language ts");
  write("work/game.ts", shipped("solutions/02-input/game.ts"));
  // The question about the faulty line comes before the course's three hints.
  for (let count = 0; count < 3; count++) await run("hint");
  expect((await run("hint")).stdout).toContain('print "Tu número: "');
  const result = JSON.parse((await run("grade work --single --format json")).stdout);
  expect(result.config).toMatchObject(spanish);
  expect(result.submissions[0].maxScore).toBe(84);
});

test("a handout holds the configured files, and will not mark them under other settings", async () => {
  const { home, run, read, write } = withSettings({ ...spanish, rules: { range: [1, 50] } });
  await run("handout out");
  expect(read("out/locales/ar/lessons/02-input.md")).toContain("Tu número: [[25]]\n");
  expect(existsSync(join(home, "out/phases/05-difficulty"))).toBe(false);
  symlinkSync(join(root, "node_modules"), join(home, "out/node_modules"));
  const inside = (...args) =>
    spawnSync(process.execPath, ["bin/hilo.js", ...args], { cwd: join(home, "out"), encoding: "utf8" });
  expect(inside("learn", "--language", "ts", "--phase", "1").stdout).toContain("from 1 to 50");
  expect(inside("learn", "--phase", "6").stdout).toContain("Phase 6: Score a win");
  write("out/hilo.config.json", '{ "version": 1 }');
  expect(inside("learn")).toMatchObject({ status: 2, stderr: expect.stringContaining("makes a new handout") });
});

test("an author's course can lose a phase, unless a later one needs it", async () => {
  const { home, run, read, write } = withSettings({ course: "count", without: ["two"] });
  const phase = (id, folder, more = "") =>
    `{ id: "${id}", title: "${id}", folder: import.meta.dirname + "${folder}", ${more}
       checks: [{ id: "${id}.says", kind: "behaviour", points: 5, title: "says", run: () => ({ status: "pass" }) }] }`;
  const course = (more) =>
    `export default { id: "count", title: "Count", file: "count", points: 15,
       phases: [${phase("one", "")}, ${phase("two", "/two")}, ${phase("three", "", more)}] };`;
  write("count/course.ts", course(""));
  write("count/README.md", "# Count\n\n## Phase 1: One\n\nSay one.\n\n## Phase 3: Three\n\nSay three.\n");
  write("count/two/README.md", "# Phase 2: Two\n");
  write("count.py", "print(1)");
  expect((await run("grade count.py")).stdout).toContain("10/10");
  expect((await run("learn --language py --phase 1")).exitCode).toBe(0);
  expect((await run("learn --phase 2")).stdout).toContain("Phase 2: Three");
  expect(await run("handout out")).toMatchObject({ exitCode: 0 });
  expect(existsSync(join(home, "out/course/two/README.md"))).toBe(false);
  expect(JSON.parse(read("out/hilo.config.json")).without).toEqual(["two"]);
  write("count/course.ts", course('needs: ["two"],'));
  expect((await run("grade count.py")).stderr).toContain('also drop "three"');
});
