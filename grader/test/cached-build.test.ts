import { existsSync, mkdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cacheFolder } from "../src/runtime/native/cache-folder.ts";
import { cachedBuild } from "../src/runtime/native/cached-build.ts";

test("a new build drops those that have gone unused, and nothing else", async () => {
  const build = (inputs) => cachedBuild("cpp-header", inputs, async () => {});
  const [unused, used, foreign] = [await build("unused"), await build("used"), join(cacheFolder(), "notes")];
  mkdirSync(foreign);
  for (const folder of [unused, used, foreign]) utimesSync(folder, 0, 0);
  await build("used");
  await build("new");
  expect([unused, used, foreign].map(existsSync)).toEqual([false, true, true]);
});
