// Prints what failed, and then "N passed, N failed" over every package's test report and the outcomes given as
// arguments (0 is a pass). Every tool is installed here, so a test that was skipped counts as failed.
import { existsSync, readdirSync, readFileSync } from "node:fs";

/** @typedef {{ status: string, fullName: string, failureMessages?: string[] }} Outcome */

const packages = ["grader", "test", ...readdirSync("phases").map((name) => `phases/${name}`)];
/** @type {Outcome[]} */
const outcomes = process.argv
  .slice(2)
  .map((code, at) => ({ status: code === "0" ? "passed" : "failed", fullName: `step ${at + 1} of .ci/run` }));
for (const folder of packages) {
  const path = `${folder}/.reports/vitest.json`;
  // A package whose tests did not run to their end counts as one failure, and so does a file that did not load.
  /** @type {{ name: string, status: string, message?: string, assertionResults: Outcome[] }[]} */
  const files = existsSync(path)
    ? JSON.parse(readFileSync(path, "utf8")).testResults
    : [{ name: folder, status: "failed", assertionResults: [] }];
  for (const { name, status, message = "", assertionResults } of files) {
    outcomes.push(...assertionResults);
    if (status === "failed" && assertionResults.every((test) => test.status === "passed"))
      outcomes.push({ status, fullName: name, failureMessages: [message] });
  }
}
const failed = outcomes.filter(({ status }) => status !== "passed");
for (const { status, fullName, failureMessages = [] } of failed)
  console.log(`${status}: ${fullName}\n${failureMessages.join("\n").split("\n").slice(0, 8).join("\n")}`);
console.log(`${outcomes.length - failed.length} passed, ${failed.length} failed`);
process.exitCode = failed.length === 0 ? 0 : 1;
