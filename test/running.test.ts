import { readdirSync } from "node:fs";
import { join } from "node:path";
import { checksOf, gradePath } from "@hilo/grader/testing";
import { expect, test } from "vitest";
import { installation } from "../bin/installation.ts";

const [guess] = installation.courses;
const corpus = join(import.meta.dirname, "running");
const grade = (name) =>
  gradePath(guess, join(corpus, name), { phases: guess.phases.slice(0, name === "pause-in-function" ? 8 : 4) });
const correct = readdirSync(corpus).filter((name) => !["README.md", "named-random-py"].includes(name));

test.each(correct)("%s earns full marks", async (name) => {
  const result = await grade(name);
  expect(result).toMatchObject({ status: "graded", score: result.maxScore });
});

test("a game called random.py fails, and is told to change its name", async () => {
  const result = await grade("named-random-py");
  const failed = Object.values(checksOf(result)).find(({ status }) => status === "fail");
  expect(failed.explanation).toMatch(/random\.py.*Rename/);
  expect(checksOf(result)["secret.draws"].status).toBe("fail");
});
