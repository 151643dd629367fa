import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checksOf, gradeText } from "@hilo/grader/testing";
import { expect, onTestFinished, test } from "vitest";
import { guess } from "../course.ts";

const solution = readFileSync(join(import.meta.dirname, "../../../solutions/08-report/game.c"), "utf8");

const edited = (text, edits) => Object.entries(edits).reduce((sofar, [old, now]) => sofar.replaceAll(old, now), text);

function courseWith(phaseId, name, edits) {
  const folder = mkdtempSync(join(tmpdir(), "hilo-transcripts-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const phase = guess.phases.find(({ id }) => id === phaseId);
  cpSync(join(phase.folder, "transcripts"), join(folder, "transcripts"), { recursive: true });
  const path = join(folder, "transcripts", `${name}.txt`);
  writeFileSync(path, edited(readFileSync(path, "utf8"), edits));
  return { ...guess, phases: guess.phases.map((each) => (each === phase ? { ...each, folder } : each)) };
}

async function lostBy(course, source, strict = false) {
  const checks = Object.values(checksOf(await gradeText(course, { "game.c": source }, { strict })));
  return checks.filter(({ points, maxPoints }) => points < maxPoints).map(({ id }) => id);
}

test.each([
  ["input", "prompt", { "Enter your guess: ": "Number? " }],
  ["feedback", "correct", { "Correct!": "Got it." }],
  ["difficulty", "menu", { "Enter choice: ": "Level: " }],
  ["limit", "loss", { "Attempts remaining:": "Tries left:" }],
  ["report", "win", { "You guessed it!": "Victory" }],
])("new words in %s/%s.txt change what that phase alone asks for", async (phase, name, edits) => {
  const course = courseWith(phase, name, edits);
  expect(await lostBy(course, solution)).toEqual([`${phase}.transcript`]);
  expect(await lostBy(course, edited(solution, edits), true)).toEqual([]);
});

test.each([
  ["limit", "loss", { 73: "55" }],
  ["limit", "loss", { 73: "6", "[[10]]": "[[2]]" }],
  ["report", "win", { 73: "4" }],
  ["report", "win", { "[[75]]\n": "", "Attempts : 4": "Attempts : 3" }],
  ["feedback", "high", { 73: "20", 75: "21" }],
])("another secret or other guesses in %s/%s.txt are played as written: %j", async (phase, name, edits) => {
  expect(await lostBy(courseWith(phase, name, edits), solution, true)).toEqual([]);
});

test("a transcript that reveals another number than its secret is held to that number", async () => {
  const course = courseWith("limit", "loss", { "was 73": "was 74" });
  expect(await lostBy(course, solution)).toEqual(["limit.transcript"]);
});

test.each([
  ["a banner", { "int top =": 'puts("Welcome!"); int top =' }, "difficulty.transcript"],
  ["a line after each miss", { "int remaining =": 'if (!won) puts("Hmm."); int remaining =' }, "feedback.transcript"],
  ["a blank line before each prompt", { "Enter your guess": "\\nEnter your guess" }, "input.transcript"],
  ["a farewell", { "score, won);": 'score, won); puts("Bye!");' }, "report.transcript"],
])("--strict charges %s once", async (_, edits, check) => {
  expect(await lostBy(guess, edited(solution, edits), true)).toEqual([check]);
});
