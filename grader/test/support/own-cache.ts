import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * A run of the tests neither reads the user's cache, where an earlier run's results would answer for it, nor fills it.
 * HILO_TEST_CACHE names a new folder for all the packages to share, so that each need not build the probes again.
 */
export default function setup() {
  const shared = process.env.HILO_TEST_CACHE;
  const folder = shared ?? mkdtempSync(join(tmpdir(), "hilo-test-cache-"));
  process.env.HILO_CACHE_DIR = folder;
  return () => shared || rmSync(folder, { recursive: true, force: true });
}
