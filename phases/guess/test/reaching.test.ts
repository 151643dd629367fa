import { checksOf, gradeText } from "@hilo/grader/testing";
import { expect, test } from "vitest";
import { guess } from "../course.ts";

const game = `
secret = random.randint(1, 100)
while (guess := int(input("Enter your guess: "))) != secret:
    print("Too low!" if guess < secret else "Too high!")
print("Correct!")
`;
const grade = (source, phases) =>
  gradeText(guess, { "game.py": `import random\n${source}` }, { phases: guess.phases.slice(0, phases) });

test("a question that refuses every answer gives no mark and no cause, and is quoted", async () => {
  const result = await grade(`while input("Password: ") != "swordfish":\n    print("No entry.")\n${game}`, 4);
  expect(result).toMatchObject({ status: "error", score: null, phases: [] });
  expect(result.problem.message).toContain('"Password:"');
});

test("a question that crashes below an earlier answer is not taken for the game", async () => {
  const source = `low, high = int(input("Minimum: ")), int(input("Maximum: "))
assert low <= high
while low < high:
    middle = (low + high) // 2
    low, high = (middle + 1, high) if input(f"Is yours over {middle}? (y/n) ") == "y" else (low, middle)
print("Yours is", low)`;
  expect(await grade(source, 4)).toMatchObject({ status: "error", score: null });
});

test("a crash just after a menu of words is named as one", async () => {
  const menu = 'while input("Easy, medium or hard? ") not in ("easy", "medium", "hard"):\n    print("Sorry?")';
  const checks = checksOf(await grade(menu + game.replace("1, 100", "100, 1"), 2));
  expect(checks["secret.draws"].message).toMatch(/crashed after "medium"/);
});

test("a prompt for a guess that answers them all alike is marked", async () => {
  const checks = checksOf(await grade('random.random()\nwhile input("Enter your guess: "):\n    print("Wrong.")', 3));
  expect([checks["input.reads"].status, checks["feedback.low"].status]).toEqual(["pass", "fail"]);
});

test("the course's own menu that refuses its own answers is marked", async () => {
  const result = await grade(`while input("Choose Difficulty:\\nEnter choice: ") != 2:\n    pass\n${game}`, 5);
  expect(result.status).toBe("graded");
  expect(checksOf(result)["difficulty.medium"].points).toBe(0);
});

test.each([
  ["rand_int(1, 100)", "return random.randint(low, high)", "pass"],
  ["rand_int(0, 100)", "return random.randint(low, high)", "fail"],
  ["rand_int(1, TOP)", "return random.randint(low, high)", "fail"],
  ["rand_int(1, 100)", "random.randint(low, high)", "fail"],
  ["random.random()", "return random.randint(low, high)", "skip"],
])("with no game yet, the range of %s is that of the program's own call: %s", async (call, body, status) => {
  const result = await grade(`TOP = 50\ndef rand_int(low, high):\n    ${body}\nsecret = ${call}\n`, 1);
  expect(checksOf(result)["secret.range"].status).toBe(status);
});
