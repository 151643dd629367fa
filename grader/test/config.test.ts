import { symlinkSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import published from "../schemas/config.schema.json" with { type: "json" };
import { defaultLimits } from "../src/core/program/limits.ts";
import { parseJson } from "../src/grading/config/parse-json.ts";
import { configSchema } from "../src/grading/config/schema.ts";
import { resolveSettings } from "../src/grading/settings.ts";
import { folderOf } from "./support/class-files.ts";

const phase = (id, ...checks) => ({ id, checks: checks.map((name) => ({ id: `${id}.${name}`, points: 5 })) });
const courses = [
  { id: "first", phases: [phase("input", "reads"), phase("loop", "while", "stops"), phase("score", "shown")] },
  { id: "second", phases: [phase("game", "wins")] },
];
const settingsIn = (cwd, flags = {}, graded = undefined) =>
  resolveSettings({ courses, root: cwd, cwd, launcher: "hilo" }, flags, graded);
const json = (config) => JSON.stringify({ version: 1, ...config }, null, 2);
const settingsOf = (text, flags) => settingsIn(folderOf({ "hilo.config.json": text }), flags);

function watchStderr() {
  const spy = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.join("");
}

test("with no file, the defaults hold and no configuration is recorded", async () => {
  const settings = await settingsIn(folderOf());
  expect(settings).toMatchObject({ course: courses[0], seed: 1, limits: defaultLimits, config: undefined });
});

test("the file sets points, phase, seed and limits, and a flag overrules it", async () => {
  const config = { phase: 2, seed: 7, points: { "loop.while": 0 }, limits: { turnCpuMs: 5000 } };
  const settings = await settingsOf(json({ $schema: "anywhere", ...config }));
  expect(settings.phases).toEqual(courses[0].phases.slice(0, 2));
  expect(settings).toMatchObject({ seed: 7, points: config.points, limits: { ...defaultLimits, turnCpuMs: 5000 } });
  expect(settings.config).toEqual({ version: 1, ...config });
  expect(await settingsOf(json(config), { phase: "3", seed: 0 })).toMatchObject({ seed: 0, phases: courses[0].phases });
});

test("a replay names the course whenever it is not the default for everyone", async () => {
  expect((await settingsOf(json({}))).courseArgument).toBeUndefined();
  expect((await settingsOf(json({ course: "second" }))).courseArgument).toBe("second");
  expect((await settingsOf(json({ course: "second" }), { course: "first" })).courseArgument).toBe("first");
});

test("points and a phase for one course are not applied to another", async () => {
  const stderr = watchStderr();
  const text = json({ course: "first", phase: 3, seed: 4, points: { "loop.while": 0 } });
  const { points, config } = await settingsOf(text, { course: "second" });
  expect({ points, config }).toEqual({ points: {}, config: { version: 1, seed: 4 } });
  expect(stderr()).toContain("are for the course first");
});

test("paths are relative to the file", async () => {
  const folder = folderOf({ "week/own.json": json({ packages: "lib" }), "week/lib/": "" });
  expect((await settingsIn(folder, { config: "week/own.json" })).packages).toBe(join(folder, "week/lib"));
  await expect(settingsIn(folder, { config: "own.json" })).rejects.toThrow("no configuration file at own.json");
});

describe("a file that came with the submission", () => {
  const files = { "class/student/hilo.config.json": json({ seed: 9 }), "class/student/game.c": "" };

  test.each([".", "..", "../student/", "../../link"])("is ignored when grading %s", async (graded) => {
    const stderr = watchStderr();
    const folder = folderOf(files);
    symlinkSync(join(folder, "class"), join(folder, "link"));
    expect((await settingsIn(join(folder, "class/student"), {}, graded)).config).toBeUndefined();
    expect(stderr()).toContain("name it with --config");
  });

  test("is not looked for from outside, and is obeyed when named", async () => {
    const folder = folderOf(files);
    expect((await settingsIn(folder, {}, "class/student")).seed).toBe(1);
    expect((await settingsIn(join(folder, "class/student"), { config: "hilo.config.json" }, ".")).seed).toBe(9);
  });

  test("is told from one beside the submission", async () => {
    expect((await settingsIn(folderOf({ ...files, "hilo.config.json": json({ seed: 2 }) }), {}, "class")).seed).toBe(2);
  });
});

test.each([
  ["a byte-order mark and CRLF", `\ufeff${json({ seed: 3 }).replaceAll("\n", "\r\n")}`],
  ["bare keys and single quotes", "{ version: 1, 'seed': 3 }"],
  ["comments and a trailing comma", '// week 3\n{ "version": 1, /* fixed */ "seed": 3, }\n// end'],
])("reads %s", async (_, text) => {
  expect((await settingsOf(text)).config).toEqual({ version: 1, seed: 3 });
});

test.each([
  [json({ pionts: {} }), ':3: There is no setting "pionts". Did you mean "points"?'],
  [json({ limits: { turnCPUms: 500 } }), ':4: There is no setting "limits.turnCPUms". Did you mean "turnCpuMs"?'],
  [json({ points: { "loop.whiel": 0 } }), ':4: The course first has no check "loop.whiel". Did you mean "loop.while"?'],
  [json({ points: { "loop.while": -1 } }), ':4: "points.loop.while" should be a number, 0 or more, not -1.'],
  [json({ limits: { turnCpuMs: 2 } }), ':4: "limits.turnCpuMs" should be a whole number from 100 to 600000, not 2.'],
  [json({ phase: 9 }), ':3: The course first has no phase "9"'],
  [json({ course: "frist" }), ':3: There is no course "frist"'],
  [json({ packages: "lib" }), ":3: There is no folder"],
  [json({ version: 2, newer: true }), ':2: "version" should be 1, the only version that this hilo reads, not 2.'],
  ['{ "seed": 1 }', ':1: "version" is missing.'],
  ['{\n"version": 1\n"seed": 1\n}', ":3: This is not valid JSON. Put a comma after the value before this one."],
  ['{\n"version": 1,\n', "add the closing }"],
  ['{\n"version": 1,\n"course": “first”}', ":3: This is not valid JSON. Use straight quotes"],
  ['{\n"version": 1,\n"course": first}', ":3: This value is not JSON. Put text in double quotes."],
  ['{\n"seed": 1,\n"seed": 2}', ':3: "seed" is already set on line 2.'],
  ['{ "version": 1 }\n{ "seed": 2 }', "text follows"],
  ["", ":1: This file is empty."],
  [Buffer.from(`\ufeff${json({})}`, "utf16le"), "Save it again as UTF-8."],
])("gives the line and the fix (%#)", async (text, message) => {
  await expect(settingsOf(text)).rejects.toThrow(message);
});

test.each([
  ["[".repeat(30) + "]".repeat(30), "nested over 20 deep"],
  ["[".repeat(100_000), "nested over 20 deep"],
  [" ".repeat(1_000_001), "over 1 MB"],
])("refuses a file past its limits (%#)", async (text, message) => {
  await expect(settingsOf(text)).rejects.toThrow(message);
});

test("any JSON reads as JSON.parse reads it", () => {
  const sameValue = (text) => expect(parseJson(text, "file").value).toEqual(JSON.parse(text));
  fc.assert(
    fc.property(fc.json({ maxDepth: 4, stringUnit: "binary" }), (text) => void sameValue(text)),
    { seed: 1 },
  );
});

test("a bare number is a key, and zeros may lead a value, outside text and comments", () => {
  const text = `{ 20417: { total: 07 }, // it's 1: one\n s01: [0.05, 00, "08: \\" 09", '010'] /* " */, 3 : 1e-01 }`;
  const { value, placeOf } = parseJson(text, "file");
  expect(value).toEqual({ 20417: { total: 7 }, s01: [0.05, 0, '08: " 09', "010"], 3: 0.1 });
  expect(placeOf(["s01"]).line).toBe(2);
  expect(parseJson(`"${"\\n".repeat(450_000)}"`, "file").value).toHaveLength(450_000);
});

test("the published schema is the one that the grader checks against", () => {
  expect(published).toEqual(z.toJSONSchema(configSchema));
  const isValid = new Ajv().compile(published);
  expect([isValid({ version: 1, points: { "loop.while": 0 } }), isValid({ version: 1, pionts: {} })]).toEqual([
    true,
    false,
  ]);
});
