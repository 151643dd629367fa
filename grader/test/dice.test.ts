import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { proveCourse } from "../src/authoring/prove.ts";
import { recordCourse } from "../src/authoring/simple/record.ts";
import { defaultLimits } from "../src/core/program/limits.ts";
import { loadCourse } from "../src/grading/courses/load.ts";
import { folderOf } from "./support/class-files.ts";
import { checksOf, gradeText, testOptions } from "./support/index.ts";

const folder = join(import.meta.dirname, "../../examples/dice");
const { course } = await loadCourse(folder);
const python = readFileSync(join(folder, "solution/dice.py"), "utf8");

const c = `#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int roll(void) { return rand() % 6 + 1; }
int main(void) {
  int score = 0, rounds = 0, a, b;
  char answer = 'y';
  srand(time(NULL));
  while (answer == 'y') {
    a = roll(); b = roll();
    printf("You rolled %d and %d.\\n", a, b);
    if (a == b) puts("Doubles!");
    score += (a + b) * (a == b ? 2 : 1);
    rounds++;
    printf("Score: %d\\nRoll again? (y/n) ", score);
    scanf(" %c", &answer);
  }
  printf("Rounds played: %d\\n", rounds);
}`;

const cpp = `#include <iostream>
#include <random>
int main() {
  std::mt19937 engine(std::random_device{}());
  std::uniform_int_distribution<int> die(1, 6);
  int score = 0, rounds = 0;
  std::string answer;
  do {
    int a = die(engine), b = die(engine);
    std::cout << "You rolled " << a << " and " << b << ".\\n" << (a == b ? "Doubles!\\n" : "");
    score += (a + b) << (a == b);
    rounds++;
    std::cout << "Score: " << score << "\\nRoll again? (y/n) ";
  } while (std::cin >> answer && answer == "y");
  std::cout << "Rounds played: " << rounds << std::endl;
}`;

const node = `import { createInterface } from "node:readline/promises";
const terminal = createInterface({ input: process.stdin, output: process.stdout });
const roll = () => Math.ceil(Math.random() * 6);
let score = 0, rounds = 0;
do {
  const a = roll(), b = roll();
  console.log(\`You rolled \${a} and \${b}.\`);
  if (a === b) console.log("Doubles!");
  score += (a + b) * (a === b ? 2 : 1);
  rounds++;
  console.log("Score:", score);
} while ((await terminal.question("Roll again? (y/n) ")) === "y");
console.log("Rounds played:", rounds);
terminal.close();`;

const bases = { c, cpp, py: python, ts: node, js: node };

function grade(language, ...edits) {
  const edit = (text, [from, to]) => {
    expect(text).toContain(from);
    return text.replaceAll(from, to);
  };
  const limits = { ...defaultLimits, turnCpuMs: 500 };
  return gradeText(course, { [`dice.${language}`]: edits.reduce(edit, bases[language]) }, { limits });
}

const ownGenerator = ["rand() % 6", "(state = state * 6364136223846793005 + time(NULL), (state >> 33) % 6)"];
const withState = ["int roll", "unsigned long long state;\nint roll"];

test.each([
  ["remainder", "c"],
  ["scaling", "c", ["rand() % 6", "(int)(rand() / (RAND_MAX + 1.0) * 6)"]],
  ["a draw thrown away", "c", ["srand(time(NULL));", "srand(time(NULL)); rand();"]],
  ["the second die first", "c", ["a = roll(); b = roll();", "b = roll(); a = roll();"]],
  ["mt19937", "cpp"],
  ["Math.ceil", "ts"],
  [
    "crypto",
    "js",
    [
      "const roll = () => Math.ceil(Math.random() * 6)",
      'import { randomInt } from "crypto"; const roll = () => randomInt(1, 7)',
    ],
  ],
  ["random.choice", "py", ["random.randint(1, 6)", "random.choice([1, 2, 3, 4, 5, 6])"]],
  [
    "a banner and a pause",
    "py",
    ["score: int", 'print("== DICE 2000 ==")\nscore: int'],
    ['{rounds}")', '{rounds}")\ninput("Press Enter")'],
  ],
])("a right program earns full marks: %s in %s", async (_, language, ...edits) => {
  const result = await grade(language, ...edits);
  expect(Object.values(checksOf(result)).filter(({ status, review }) => status !== "pass" || review)).toEqual([]);
  expect(result.score).toBe(20);
});

test.each([
  ["dice from 0", "c", 2, { expected: "You rolled 6 and 3." }, ["% 6 + 1", "% 6"]],
  ["seven sides", "py", 2, { printed: "You rolled 7 and 3." }, ["(1, 6)", "(1, 7)"]],
  ["one die shown twice", "js", 2, { status: "fail" }, ["b = roll()", "b = a"]],
  [
    "doubles every time",
    "py",
    2,
    { printed: "Doubles!" },
    ['        print("Doubles!")\n', ""],
    ["    rounds +=", '    print("Doubles!")\n    rounds +='],
  ],
  [
    "the whole score doubled",
    "py",
    11,
    { id: "dice.three-rounds" },
    ["        score += first + second", "        score *= 2"],
  ],
  [
    "no loop",
    "py",
    11,
    { message: expect.stringContaining('gone on to read "y"') },
    ['while answer == "y"', "if True"],
  ],
  ["a loop that never ends", "py", 2, { message: expect.stringContaining("still waiting") }, ['answer == "y"', "True"]],
  [
    "a crash",
    "py",
    2,
    { toolOutput: expect.stringContaining("TypeError") },
    ['f"Score: {score}"', '"Score: " + score'],
  ],
  ["a spin", "c", 2, { diagnosis: "endless-loop" }, ["rounds++;", "for (time_t n = 0; n < 20000000000; n++);"]],
  ["a line end in scanf", "c", 2, { diagnosis: "reads-past-line" }, ['" %c"', '" %c\\n"']],
  ["readline left open", "js", 2, { diagnosis: "input-left-open" }, ["terminal.close();", ""]],
  ["no seed", "c", 18, { diagnosis: "constant-seed" }, ["srand(time(NULL));", ""]],
  [
    "a seed for each die",
    "c",
    18,
    { diagnosis: "seeded-again" },
    ["{ return rand", "{ srand(time(NULL)); return rand"],
  ],
  [
    "dice written in the code",
    "py",
    0,
    { status: "fail" },
    ["first = random.randint(1, 6)", "first = 6"],
    ["random.randint(1, 6)", "1"],
  ],
  [
    "an unsteerable program with no score",
    "c",
    2,
    { expected: "Score: 9" },
    ownGenerator,
    withState,
    ['"Score: %d\\n', '"'],
  ],
])("a wrong program loses points: %s", async (_, language, score, failure, ...edits) => {
  const result = await grade(language, ...edits);
  expect(Object.values(checksOf(result)).find(({ status }) => status === "fail")).toMatchObject(failure);
  expect(result.score).toBe(score);
});

test("a generator that cannot be steered passes for review", async () => {
  const result = await grade("c", ownGenerator, withState);
  expect([result.score, checksOf(result)["dice.one-round"].review]).toEqual([20, true]);
});

test("the course is proven, and its transcripts are what recording writes", async () => {
  expect((await proveCourse(course, testOptions(course))).filter(({ holds }) => !holds)).toEqual([]);
  const copy = folderOf();
  cpSync(folder, copy, { recursive: true });
  expect(await recordCourse(copy, testOptions(course))).toMatchObject({ written: [], replaced: [], notes: [] });
});
