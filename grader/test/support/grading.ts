import { basename } from "node:path";
import { gradeSubmission } from "../../src/grading/grade-submission.ts";
import { findProgram } from "../../src/grading/submission/find-program.ts";
import { readSubmission } from "../../src/grading/submission/read.ts";
import { withProgram } from "../../src/runtime/native/open.ts";
import { defaultLimits, noSandbox } from "../../src/runtime/native/types.ts";

export function testOptions(course, overrides = {}) {
  const defaults = { seed: 1, strict: false, locale: "en", points: {}, limits: defaultLimits, sandbox: noSandbox };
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
export function withText(texts, use, overrides = {}) {
  const found = findProgram(submissionOf(texts), "game");
  if ("problem" in found) throw found.problem;
  return withProgram(found.source, {}, { limits: defaultLimits, sandbox: noSandbox, ...overrides }, use);
}

export function checksOf(result) {
  return Object.fromEntries(result.phases.flatMap(({ checks }) => checks).map((check) => [check.id, check]));
}
