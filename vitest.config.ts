import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/*.test.ts"],
    globalSetup: join(import.meta.dirname, "grader/test/support/own-cache.ts"),
    setupFiles: join(import.meta.dirname, "grader/test/support/each-test.ts"),
    // Tests build and run real programs; the limit only has to catch a hang, also on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxConcurrency: 2,
    // The package that finishes last would otherwise leave a core idle.
    maxWorkers: 2,
    reporters: ["default", "json", join(import.meta.dirname, "grader/test/support/skips-reporter.ts")],
    outputFile: { json: ".reports/vitest.json" },
  },
});
