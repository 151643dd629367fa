// Prints "N passed, N failed" over every package's test report, and the outcomes given as arguments (0 is a pass).
import { existsSync, readdirSync, readFileSync } from "node:fs";

const packages = ["grader", "test", ...readdirSync("phases").map((name) => `phases/${name}`)];
const outcomes = process.argv.slice(2).map((code) => code === "0");
for (const folder of packages) {
  const path = `${folder}/.reports/vitest.json`;
  // A package whose tests did not run to their end counts as one failure, and so does a file that did not load.
  const files = existsSync(path)
    ? JSON.parse(readFileSync(path, "utf8")).testResults
    : [{ status: "failed", assertionResults: [] }];
  for (const { status, assertionResults } of files) {
    const tests = assertionResults.filter((/** @type {{ status: string }} */ test) =>
      /^(passed|failed)$/.test(test.status),
    );
    const passes = tests.map((/** @type {{ status: string }} */ test) => test.status === "passed");
    outcomes.push(...passes, ...(status === "failed" && passes.every(Boolean) ? [false] : []));
  }
}
const passed = outcomes.filter(Boolean).length;
console.log(`${passed} passed, ${outcomes.length - passed} failed`);
process.exitCode = passed === outcomes.length ? 0 : 1;
