import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { setAside } from "../src/learn/copies.ts";
import { readProgress, updateProgress } from "../src/learn/progress.ts";
import { stateOfFiles, watch } from "../src/learn/watch.ts";
import { findWorkFolder, rememberedCourse } from "../src/learn/work-folder.ts";

let home: string;
let work: string;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "hilo-learn-"));
  work = join(home, "work");
  mkdirSync(work);
});
afterEach(() => rmSync(home, { recursive: true }));

test("only a work folder that hilo made is found, and from any depth", () => {
  const clone = join(work, "clone");
  mkdirSync(join(clone, "work/deep"), { recursive: true });
  expect(findWorkFolder(clone)).toBeUndefined();
  updateProgress(join(clone, "work"), () => {});
  expect(findWorkFolder(clone)).toBe(join(clone, "work"));
  expect(findWorkFolder(join(clone, "work/deep"))).toBe(join(clone, "work"));
});

test("progress survives a Windows editor, and an outside course is found from the work folder", () => {
  updateProgress(work, (progress) => Object.assign(progress, { course: "./../dice" }));
  const file = join(work, ".hilo/progress.json");
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
  expect(rememberedCourse(work)).toBe(join(home, "dice"));
});

test.each([
  ["<<<<<<< HEAD", /damaged/],
  ['{"version":1,"places":{"guess":{"language":"cobol","phase":"secret","hints":{}}}}', /damaged/],
  ['{"version":2}', /newer hilo/],
])("the progress file %s is refused with its cause", (text, cause) => {
  updateProgress(work, () => {});
  writeFileSync(join(work, ".hilo/progress.json"), text);
  expect(() => readProgress(work)).toThrow(cause);
});

test("copies made in the same second do not replace each other", () => {
  const file = join(work, "game.c");
  const folders = ["first", "second"].map((text) => {
    writeFileSync(file, text);
    return setAside(work, [file, join(work, "absent")], new Date(2030, 0, 2, 3, 4, 5));
  });
  expect(folders.map((folder) => basename(folder))).toEqual(["2030-01-02_03-04-05", "2030-01-02_03-04-05_2"]);
  expect(folders.map((folder) => readFileSync(join(folder, "game.c"), "utf8"))).toEqual(["first", "second"]);
});

test("a save by rename in the middle of a run is graded, and the stale answer is never shown", async () => {
  const file = join(work, "game.c");
  writeFileSync(file, "old");
  const stop = new AbortController();
  const reports = [];
  const run = async () => {
    const text = readFileSync(file, "utf8");
    if (text === "old") {
      writeFileSync(join(work, ".game.c.tmp"), "new");
      renameSync(join(work, ".game.c.tmp"), file);
    }
    return text;
  };
  const report = (text) => {
    reports.push(text);
    stop.abort();
  };
  await watch({ state: () => stateOfFiles(work, []), run, report }, stop.signal);
  expect(reports).toEqual(["new"]);
});

test("a save is answered while the run before it still hangs, and a fault in a run ends the watch", async () => {
  let text = "hangs";
  const reports = [];
  const run = async () => {
    if (text === "faulty") throw new Error("fault");
    if (text === "mended") return text;
    text = "mended";
    return new Promise(() => {});
  };
  const report = (answer) => {
    reports.push(answer);
    text = "faulty";
  };
  await expect(watch({ state: () => text, run, report }, new AbortController().signal)).rejects.toThrow("fault");
  expect(reports).toEqual(["mended"]);
});

test("an editor's swap file and hilo's own records are not saves", () => {
  writeFileSync(join(work, "game.c"), "");
  const before = stateOfFiles(work, []);
  for (const name of [".game.c.swp", "game.c~", "#game.c#"]) writeFileSync(join(work, name), "");
  updateProgress(work, () => {});
  expect(stateOfFiles(work, [])).toBe(before);
});
