import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checksOf, firstFailure, gradePath } from "@hilo/grader/testing";
import { guess } from "@hilo/guess";
import { veryClose } from "@hilo/very-close";
import { expect, test } from "vitest";
import { sampled } from "../grader/test/support/sampled.ts";

const corpus = join(import.meta.dirname, "corpus");
const labels = JSON.parse(readFileSync(join(corpus, "labels.json"), "utf8"));
const fits = (pattern, { id }) => (pattern.endsWith("*") ? id.startsWith(pattern.slice(0, -1)) : id === pattern);

test.concurrent.each(sampled(Object.entries(labels), 3))("%s is shown at its line", async (name, label) => {
  const { fails = [], mayLose = [] } = label;
  const course = label.course === "very-close" ? veryClose : guess;
  const phases = course.phases.slice(0, label.phase);
  const result = await gradePath(course, join(corpus, name), { phases, findsLines: true });
  const lost = Object.values(checksOf(result)).filter(({ points, maxPoints }) => points < maxPoints);
  const failed = lost.filter(({ status }) => status === "fail");
  const first = firstFailure(result)?.check;

  expect(result.status).toBe(label.fails ? "graded" : "build-failed");
  expect(fails.filter((pattern) => !failed.some((check) => fits(pattern, check)))).toEqual([]);
  expect(lost.filter((check) => ![...fails, ...mayLose].some((pattern) => fits(pattern, check)))).toEqual([]);
  expect(label.lines).toContain(result.problem?.line ?? first.lines?.[0].line);
  if (label.fix) expect(first.fix.mends).toContain(first.id);
  const said = [result.problem ?? {}, ...failed].flatMap((one) => [one.message, one.cause, one.explanation]).join("\n");
  if (label.says) expect(said).toMatch(new RegExp(label.says, "i"));
  if (label.neverSays) expect(said).not.toMatch(new RegExp(label.neverSays, "i"));
});
