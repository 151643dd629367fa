#!/usr/bin/env node
import { runBundle } from "./run-bundle.js";

// An import would also load everything that these modules offer lazily.
const { existsSync, readFileSync, statSync } = process.getBuiltinModule("node:fs");
const { join } = process.getBuiltinModule("node:path");

const root = join(import.meta.dirname, "..");

// Only a checkout has the sources. pnpm builds it once, on install, so later edits have to be noticed here.
if (existsSync(join(root, "bin/main.ts")) && isStale()) {
  const { build } = await import("./build.js");
  await build();
}
runBundle(root);

/** @returns {boolean} */
function isStale() {
  const stamp = join(root, "dist/inputs.json");
  if (!existsSync(stamp)) return true;
  /** @type {Record<string, number>} */
  const inputs = JSON.parse(readFileSync(stamp, "utf8"));
  return Object.entries(inputs).some(
    ([path, modified]) => statSync(`${root}/${path}`, { throwIfNoEntry: false })?.mtimeMs !== modified,
  );
}
