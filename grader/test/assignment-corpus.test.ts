import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { loadCourse } from "../src/grading/courses/load.ts";
import { newFolder, record } from "./support/assignments.ts";
import { checksOf, gradePath } from "./support/index.ts";

const corpus = join(import.meta.dirname, "corpus/assignments");

describe.each(readdirSync(corpus).filter((name) => name !== "README.md"))("%s", (task) => {
  let course: unknown;
  beforeEach(async () => {
    if (course) return;
    const folder = newFolder();
    cpSync(join(corpus, task, "course"), folder, { recursive: true });
    await record(folder);
    ({ course } = await loadCourse(folder));
  });

  test.each(readdirSync(join(corpus, task)).filter((name) => name !== "course"))("%s", async (name) => {
    const { fails = [], mayLose = [] } = JSON.parse(readFileSync(join(corpus, task, name, "expect.json"), "utf8"));
    const result = await gradePath(course, join(corpus, task, name));
    const lost = Object.values(checksOf(result)).filter(({ id, status }) => status !== "pass" && !mayLose.includes(id));
    expect(result.status).toBe("graded");
    expect(lost.map(({ id }) => id).sort()).toEqual(fails.sort());
  });
});
