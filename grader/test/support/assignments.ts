import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { recordCourse } from "../../src/authoring/simple/record.ts";
import { defaultLimits } from "../../src/core/program/limits.ts";
import { loadCourse } from "../../src/grading/courses/load.ts";
import { addFiles } from "./class-files.ts";
import { gradeText, testRuntime } from "./grading.ts";

const root = mkdtempSync(join(tmpdir(), "hilo-test-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** It lasts to the end of the test file, so that many tests can share one recording. */
export const newFolder = () => mkdtempSync(join(root, "course-"));

export const manifest = (settings) => JSON.stringify({ version: 1, id: "task", title: "Task", ...settings }, null, 2);
export const record = (folder) => recordCourse(folder, { limits: defaultLimits, runtime: testRuntime() });

/** Records a course, and gives ways to grade against it. A program is its Python text, or its files' texts. */
export async function recorded(settings, files) {
  const folder = newFolder();
  addFiles(folder, { "course.json": manifest(settings), ...files });
  const { notes } = await record(folder);
  const { course } = await loadCourse(folder);
  const grade = (texts, overrides = {}) =>
    gradeText(course, typeof texts === "string" ? { "task.py": texts } : texts, overrides);
  async function failures(texts, overrides = {}) {
    const result = await grade(texts, overrides);
    if (result.status !== "graded") throw new Error(JSON.stringify(result.problem));
    return result.phases[0].checks.filter(({ status }) => status !== "pass");
  }
  const lost = async (texts, overrides = {}) =>
    (await failures(texts, overrides)).map(({ id }) => id.replace("task.", ""));
  return { folder, course, notes, grade, failures, lost };
}
