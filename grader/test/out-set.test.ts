import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonPieces } from "../src/classroom/out/json-pieces.ts";
import { fileNamer } from "../src/classroom/out/names.ts";
import { replaceSet } from "../src/classroom/out/replace.ts";
import { toJson } from "../src/reports/json.ts";
import { addFiles, folderOf } from "./support/class-files.ts";
import { resultOf, resultsWith } from "./support/sample-results.ts";

const first = { "results.json": "1", "canvas.csv": "1", "feedback/a.html": "1" };
const write = (out, files) => replaceSet(out, (draft) => addFiles(draft, files));
const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

test("a set replaces the one before, every earlier set is kept, and other files stay", async () => {
  const out = folderOf({ "mine.csv": "" });
  expect(await write(out, first)).toBeUndefined();
  const kept = await write(out, { "results.json": "2", "feedback/b.html": "2" });
  const current = listing(out).filter((name) => !name.startsWith("previous"));
  expect(current).toEqual(["feedback", "feedback/b.html", "mine.csv", "results.json"]);
  const keptNext = await write(out, { "results.json": "3" });
  expect(listing(kept)).toEqual(["canvas.csv", "feedback", "feedback/a.html", "results.json"]);
  expect([kept, keptNext, out].map((one) => readFileSync(join(one, "results.json"), "utf8"))).toEqual(["1", "2", "3"]);
});

test("a set that cannot be finished changes nothing", async () => {
  const out = folderOf(first);
  const before = listing(out);
  const failing = (draft) => {
    addFiles(draft, { "results.json": "2" });
    throw new Error("no space");
  };
  await expect(replaceSet(out, failing)).rejects.toThrow("no space");
  expect([listing(out), readFileSync(join(out, "results.json"), "utf8")]).toEqual([before, "1"]);
});

test("ids become file names that stay in their folder and differ on any file system", () => {
  const names = ["Ann", "ann", "../x", "a\\b:c", "CON", "طالب", "x".repeat(300)].map(fileNamer());
  expect(names).toEqual(["Ann", "ann~2", "_._x", "a_b_c", "_CON", "طالب", "x".repeat(50)]);
});

test("a result written in pieces is the same text as one written whole", () => {
  for (const result of [resultOf([]), ...resultsWith('\n  "submissions": []\n::error::##[x\u202e', true)]) {
    expect([...jsonPieces(result)].join("")).toBe(toJson(result));
  }
});
