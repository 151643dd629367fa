// The ways in which a program may declare a function that a course calls.
import { expect, test } from "vitest";
import { typing } from "../src/core/api.ts";
import { withText } from "./support/index.ts";

const call = (files, afterSetUp) =>
  withText(files, (program) =>
    program.play({ draws: [], run: 0, call: { names: ["add"], args: [2, 3], afterSetUp } }, typing(["10"])),
  );

test.each([
  ["game.c", "int add(a, b)\nint a;\nint b;\n{ return a + b; }", 5],
  ["game.c", "#define PUBLIC\nvoid PUBLIC add(int a, int b) {}", null],
  ["game.cpp", "const auto add = [](auto a, auto b) { return a + b; };", 5],
  ["game.cpp", "auto add = [](int, int) {};", null],
  ["game.cpp", "namespace app::sums { int add(int a, int b, int c = int(0)) { return a + b + c; } }", 5],
  ["game.cpp", "#define int long long\nint add(int a, int b) { return a + b; }", 5],
])("%s: %j", async (file, text, value) => {
  expect((await call({ [file]: `${text}\nsigned main() { return 0; }` })).call).toEqual({ kind: "returned", value });
});

test("a member of a Python Enum stands for its value", async () => {
  const text = "import enum\nclass Sum(enum.Enum):\n  FIVE = 5\ndef add(a, b): return Sum(a + b)";
  expect((await call({ "game.py": text })).call).toEqual({ kind: "returned", value: 5 });
});

// In each, main fills in a table and asks a question of its own. The function then asks for one more term.
test.each([
  {
    "game.c": `#include <stdio.h>
int table[1];
int add(int a, int b) { int c; printf("c? "); scanf("%d", &c); return a + b + c + table[0]; }
int main(void) { table[0] = 100; printf("name? "); getchar(); }`,
  },
  {
    "game.py": `table = []
def add(a, b): return a + b + int(input("c? ")) + sum(table)
def main():
  table.append(100)
  input("name? ")
main()`,
  },
  {
    "game.js": `const prompt = require("prompt-sync")(), table = [0];
const add = (a, b) => a + b + Number(prompt("c? ")) + table[0];
function main() { table[0] = 100; prompt("name? "); }
main();`,
  },
  {
    "game.ts": 'import { rl, table } from "./sums"; table[0] = 100; await rl.question("name? ");',
    "sums.ts": `import { createInterface } from "node:readline/promises";
export const table = [0], rl = createInterface({ input: process.stdin, output: process.stdout });
export async function add(a: number, b: number) { return a + b + Number(await rl.question("c? ")) + table[0]; }`,
  },
])("a call after set-up sees what main made ready, and none of what it printed: %#", async (files) => {
  expect(await call(files, true)).toMatchObject({
    call: { kind: "returned", value: 115 },
    turns: [{ output: "c? " }, { output: "" }],
  });
});
