// A full disk, a power cut or a cleaner can damage a cached build. Its seal shows that, so that it is made again.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SEAL = "seal";
/** Reading a precompiled header would take longer than it saves, and a build that fails is repeated without it. */
const MOST_READ_BYTES = 1_000_000;

export function seal(folder: string): void {
  writeFileSync(join(folder, SEAL), digestOf(folder));
}

export function isIntact(folder: string): boolean {
  try {
    return readFileSync(join(folder, SEAL), "utf8") === digestOf(folder);
  } catch {
    return false;
  }
}

function digestOf(folder: string): string {
  const hash = createHash("sha256");
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    const stats = statSync(join(folder, name));
    if (name === SEAL || !stats.isFile()) continue;
    hash.update(`${name}\0${stats.size}\0`);
    if (stats.size <= MOST_READ_BYTES) hash.update(readFileSync(join(folder, name)));
  }
  return hash.digest("hex");
}
