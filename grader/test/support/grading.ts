import { basename } from "node:path";
import { codeOf } from "../../src/core/program/language.ts";
import { defaultLimits } from "../../src/core/program/limits.ts";
import { withProgram } from "../../src/core/program/open.ts";
import { gradeSubmission } from "../../src/grading/grade-submission.ts";
import { findProgram } from "../../src/grading/submission/find-program.ts";
import { readSubmission } from "../../src/grading/submission/read.ts";
import { thisMachine } from "../../src/grading/this-machine.ts";
import { languageOf } from "../../src/languages/index.ts";
import { need, toolFor } from "./tools.ts";

export function testRuntime(sandbox?) {
  const runtime = thisMachine(sandbox);
  const build = async (source, ...rest) => {
    need(toolFor[source.language]);
    return runtime.build(source, ...rest);
  };
  return { ...runtime, build };
}

export function testOptions(course, { sandbox, ...overrides } = {}) {
  const defaults = {
    seed: 1,
    strict: false,
    locale: "en",
    points: {},
    limits: defaultLimits,
    runtime: testRuntime(sandbox),
  };
  return { ...defaults, course, phases: course.phases, launcher: "pnpm", ...overrides };
}

export async function gradePath(course, path, overrides = {}) {
  return gradeSubmission({ id: basename(path), files: await readSubmission(path) }, testOptions(course, overrides));
}

export function gradeText(course, texts, overrides = {}) {
  return gradeSubmission(submissionOf(texts), testOptions(course, overrides));
}

export function submissionOf(texts) {
  return { id: "sample", files: Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) })) };
}

/** Builds a program from its files' texts and hands it to `use`. */
export function withText(texts, use, { sandbox, ...overrides } = {}) {
  const found = findProgram(submissionOf(texts), "game");
  if ("problem" in found) throw found.problem;
  return withProgram(found.source, {}, { limits: defaultLimits, runtime: testRuntime(sandbox), ...overrides }, use);
}

export const blankedOut = (path, text) => codeOf(text, languageOf(path));

export function checksOf(result) {
  return Object.fromEntries(result.phases.flatMap(({ checks }) => checks).map((check) => [check.id, check]));
}
