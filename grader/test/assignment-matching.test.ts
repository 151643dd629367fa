import fc from "fast-check";
import { expect, test } from "vitest";
import { asFixedText } from "../src/core/transcript/line-pattern.ts";
import { formatGame, parseGame } from "../src/grading/courses/simple/games.ts";
import { textFault } from "../src/grading/courses/simple/judge-text.ts";
import { knownLines } from "../src/grading/courses/simple/known-lines.ts";
import { recorded } from "./support/assignments.ts";

function faultIn(expected, output, match) {
  const turns = [{ output: expected }];
  return textFault(turns, [{ output }], { match, known: knownLines([{ turns }]), strict: false });
}
const [lenient, trimmed, exact] = ["lenient", "trimmed", "exact"].map((output) => ({ output }));
const near = (match) => ({ ...match, tolerance: 0.01 });
const anyCase = (match) => ({ ...match, case: "ignore" });

test.each([
  [lenient, "Word: bokeper\n", "Hi\nWord :bokeper !\n", "Word: bo k e per\n"],
  [lenient, "Total: 90\n", "[debug] Total: 90\nTotal: 90\nTotal items: 3\n", "[debug] Total: 90\nTotal: 100 in all\n"],
  [lenient, "Answer: even\n", "Answer: even\nBye: now\n", "(Answer: even)\nAnswer: odd\n"],
  [lenient, "90\n", "debug 90\n90\n", "debug 90\n100\n"],
  [lenient, "合計 5\n", "合 計 5\n", "合計 6\n"],
  [near(lenient), "Mean: 1.34 mm\n", "Mean:1.35mm\n", "Mean: 1.351 mm\n"],
  [near(lenient), "1.00 2.00\n", "Row: 1 2.001\n", "11.00 2.00\n"],
  [near(lenient), "{{Mean}}: 0.5\n", "Average: 5e-1\n", "Average: -0.5\n"],
  [anyCase(lenient), "Été\n", "ÉTÉ\n", "ete\n"],
  [trimmed, " a\n\nb\n", " a \t\n \nb \n\n", "a\n\nb\n"],
  [trimmed, "a\nb\n", "a\nb", "a\n\nb\n"],
  [trimmed, "Use {{program}} FILE\n", "Use ./a.out FILE\n", "Use ./a.out FILE now\n"],
  [near(trimmed), "x = 0.00, 1-2\n", "x = -0.004, 1-2.0\n", "x =  0.00, 1-2\n"],
  [anyCase(exact), "Yes\n", "YES\n", "YES"],
  [exact, "a", "a", "a\n"],
])("%j: %j fits %j and not %j", (match, expected, right, wrong) => {
  expect(faultIn(expected, right, match)).toBeUndefined();
  expect(faultIn(expected, wrong, match)).toBeDefined();
});

test("through a transcript, exact matching accepts the same text and no other, and shows a visible difference", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a1 \t\n\\[]{}", "{{", "[[", "\n---\n") });
  const holds = (output, other) => {
    const saved = parseGame(formatGame({ rolls: [], input: other, turns: [{ output }], waits: false }), "a.txt");
    expect(saved).toMatchObject({ input: other, turns: [{ output: asFixedText(output) }] });
    const fault = faultIn(saved.turns[0].output, other, exact);
    expect(fault === undefined).toBe(output === other);
    if (fault) expect(fault.expected).not.toBe(fault.printed);
  };
  fc.assert(fc.property(text, text, holds), { seed: 1, numRuns: 2000 });
});

test("a long output or a long line is judged under any match", () => {
  for (const between of [" ", "\n"]) {
    const expected = Array.from({ length: 20_000 }, (_, at) => `n${at} ${at}.5`).join(between);
    for (const match of [lenient, near(lenient), near(trimmed)]) {
      expect(faultIn(expected, `${expected} \n`, match)).toBeUndefined();
      expect(faultIn(expected, expected.replace("19999.5", "19999.7"), match)).toBeDefined();
    }
  }
});

test("an unusual but honest draw passes, and an unfair one does not", async () => {
  const settings = { draws: { outcomes: 6 }, checks: { seeded: { points: 0 } } };
  const { lost } = await recorded(settings, {
    "solution/task.py": "import random\nprint(random.randint(1, 6))",
    "inputs/a.txt": "",
  });
  const py = (code) => `from random import *\n${code}`;
  const c = (code) => ({
    "task.c": `#include <stdio.h>\n#include <stdlib.h>\nint main(void) { int r; ${code}; printf("%d\\n", r); }`,
  });
  const honest = [
    py("print(randint(1, 600) % 6 + 1)"),
    { "task.js": "console.log((Math.floor(Math.random() * 1000) % 6) + 1)" },
    c("do r = rand() % 10; while (r < 1 || r > 6)"),
    c("r = (rand() >> 8) % 6 + 1"),
  ];
  const unfair = [
    py("print(randint(1, 7))"),
    py("print(randint(0, 7) % 6 + 1)"),
    py("print(randint(1, 600) % 5 + 1)"),
    c("r = rand() % 12 + 1"),
  ];
  for (const program of honest) expect(await lost(program)).toEqual([]);
  for (const program of unfair) expect(await lost(program)).toEqual(["a"]);
});

test("recording reaches every pair of two small draws", async () => {
  const dice = "from random import *\na, b = randint(1, 4), randint(1, 4)\nprint(a, b, a + b)";
  const { lost } = await recorded({ draws: { outcomes: 4 } }, { "solution/task.py": dice, "inputs/a.txt": "" });
  for (const pair of ["2, 3", "4, 1", "3, 3"])
    expect(await lost(dice.replace("a + b", `a + b + ((a, b) == (${pair}))`))).toEqual(["a"]);
});
