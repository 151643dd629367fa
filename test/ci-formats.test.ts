import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Ajv } from "ajv";
import { afterAll, expect, test } from "vitest";
import { hilo, root } from "./support/hilo.ts";

const scratch = mkdtempSync(join(tmpdir(), "hilo-formats-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** The published schema, closed, so that a field that it does not describe is an error here. */
const schema = JSON.parse(readFileSync(join(root, "grader/schemas/result.schema.json"), "utf8"), (_, value) =>
  value?.type === "object" && value.properties ? { ...value, additionalProperties: false } : value,
);
const validate = new Ajv({ strict: true }).compile(schema);

test.each([
  ["a class", ["--similarity", "--out-of", "20"]],
  ["one part of a class", ["--shard", "1/3", "--similarity"]],
])("the result for %s fits the published schema", async (_, flags) => {
  const { stdout } = await hilo(["grade", "examples/class", "--format", "json", ...flags]);
  const result = JSON.parse(stdout);
  validate(result);
  expect(validate.errors).toBeNull();
  result.submissions[0].status = "error";
  result.submissions[0].score = 0;
  expect(validate(result)).toBe(false);
});

test("the github format annotates the file in the repository, and writes the step summary", async () => {
  cpSync(join(root, "examples/class/sample-missing-semicolon"), join(scratch, "work"), { recursive: true });
  const env = { GITHUB_STEP_SUMMARY: join(scratch, "summary.md"), GITHUB_WORKSPACE: scratch };
  const { stdout, exitCode } = await hilo(["grade", "work", "--single", "--format", "github"], { cwd: scratch, env });
  expect(stdout).toMatch(/^::error file=work\/game\.\w+,line=\d+,/m);
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")).toContain("0/100");
  expect(exitCode).toBe(1);
});
