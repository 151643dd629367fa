#!/usr/bin/env node
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

// Only a checkout has the sources. pnpm builds it once, on install, so later edits have to be noticed here.
if (existsSync(join(root, "bin/main.ts")) && isStale()) {
  const { build } = await import("./build.js");
  await build();
}
await import(new URL("../dist/main.js", import.meta.url).href);

/** @returns {boolean} */
function isStale() {
  const stamp = join(root, "dist/inputs.json");
  if (!existsSync(stamp)) return true;
  /** @type {Record<string, number>} */
  const inputs = JSON.parse(readFileSync(stamp, "utf8"));
  return Object.entries(inputs).some(
    ([path, modified]) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs !== modified,
  );
}
