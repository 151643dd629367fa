import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A run of the tests neither reads the user's cache, where an earlier run's results would answer for it, nor fills it. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), "hilo-test-cache-"));
  process.env.HILO_CACHE_DIR = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
