// What makes games quick must change none of them.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { making, steer } from "../src/core/api.ts";
import { defaultLimits } from "../src/core/program/limits.ts";
import { withText } from "./support/index.ts";

const plan = { draws: [steer(73, 100)], run: 0 };
const line = (text) => ({ kind: "line", line: String(text) });
const stop = { kind: "stop" };
const plainly = (moves) => (turns) => moves[turns.length - 1] ?? stop;
const foretelling = (likelyMoves, moves) => Object.assign(plainly(moves), { likelyMoves });

// Each adds up what is typed. 0 ends it, 1 crashes it, 2 draws, and 9 keeps it busy for a while.
const adders = {
  "game.c": `#include <stdio.h>
#include <stdlib.h>
int sum;
int main(void) {
  for (int order = 5; order; printf("sum %d\\n", sum += order)) {
    printf("next: ");
    if (scanf("%d", &order) < 1) return 4;
    if (order == 1) abort();
    if (order == 2) fprintf(stderr, "drew %d\\n", rand() % 100);
    if (order == 9) for (volatile long at = 0; at < 100000000000; at++);
  }
}`,
  "game.js": `const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
let sum = 0;
const ask = () => lines.question("next: ", (text) => {
  const order = Number(text);
  if (order === 1) throw new Error("oops");
  if (order === 2) console.error("drew", Math.random());
  if (order === 9) for (let at = 0; at < 1e11; at++);
  console.log("sum", (sum += order));
  if (order === 0) lines.close();
  else if (order !== 3) ask();
});
ask();`,
  "game.py": `import random
total, order = 0, 5
while order:
    order = int(input("next: "))
    if order == 1: raise ValueError
    if order == 2: print("drew", random.randint(1, 100))
    if order == 9:
        for at in range(10**10): pass
    total += order
    print("sum", total)`,
  "Game.java": `public class Game {
  static int sum;
  public static void main(String[] args) {
    java.util.Scanner keyboard = new java.util.Scanner(System.in);
    for (int order = 5; order != 0; System.out.println("sum " + (sum += order))) {
      System.out.print("next: ");
      order = keyboard.nextInt();
      if (order == 1) throw new IllegalStateException();
      if (order == 2) System.err.println("drew " + Math.random());
      if (order == 9) for (long at = 0; at < 100000000000L; at++) sum ^= at;
    }
  }
}`,
};

describe.each(Object.entries(adders))("%s", (file, text) => {
  test("games that are typed ahead and sent together go as plain ones do, whatever was foretold", async () => {
    const orders = fc.array(fc.integer({ min: 0, max: 5 }).map(line), { maxLength: 5 });
    const games = fc.sample(fc.tuple(orders, fc.option(orders, { freq: 2 })), { seed: 1, numRuns: 60 });
    const playAll = (playerFor) =>
      withText({ [file]: text }, (program) => Promise.all(games.map((game) => program.play(plan, playerFor(...game)))));
    const quick = await playAll((moves, likely) => (likely ? foretelling([...likely, stop], moves) : making(moves)));
    expect(quick).toEqual(await playAll(plainly));
  });

  test("a line that was wrongly foretold may hang the program, and costs no game", () =>
    withText(
      { [file]: text },
      async (program) => {
        const players = [foretelling([line(9), stop], [line(4)]), making([line(5)]), making([line(9)])];
        const sessions = await Promise.all(players.map((player) => program.play(plan, player)));
        expect(sessions.map(({ turns, ending }) => [turns.at(-1).output, ending.kind])).toEqual([
          ["sum 4\nnext: ", "waiting"],
          ["sum 5\nnext: ", "waiting"],
          ["", "stuck"],
        ]);
      },
      { limits: { ...defaultLimits, turnCpuMs: 600 } },
    ));
});

const outputsOf = (texts, moves = []) =>
  withText(texts, async (program) => {
    const sessions = await Promise.all([1, 2, 3].map(() => program.play(plan, making(moves))));
    return sessions.map(({ turns }) => turns.map(({ output }) => output).join(""));
  });

test.each([
  ["game.py", "import random\nrandom.runs = vars(random).get('runs', 0) + 1\nprint(random.runs)"],
  ["game.py", "import math as m\nprint(round(m.pi) - 2)\nm.pi = 9"],
  ["game.py", "import math\nother = math\nprint(round(other.pi) - 2)\nother.pi = 9"],
  ["game.py", "import os\nprint(len(os.environ.get('SEEN', 'x')))\nos.environ['SEEN'] = 'yes'"],
  ["game.py", "from sys import argv\nprint(len(argv))\nargv.append('x')"],
  ["game.py", "import builtins\nprint(abs(-1))\nbuiltins.abs = lambda n: n"],
  ["game.py", "import sys\nprint(1)\nsys.stdout.close()"],
  ["game.py", "def count(seen=[]):\n    seen.append(0)\n    return len(seen)\nprint(count())\nexit()"],
  ["game.py", "print(1)\ntry:\n    input()\nexcept:\n    print('caught')"],
  ["game.py", "print(1)\ntry:\n    input()\nfinally:\n    print('at last')"],
  ["game.js", "runs = typeof runs === 'number' ? runs + 1 : 1;\nconsole.log(runs);"],
  ["game.js", "Math.runs = (Math.runs ?? 0) + 1;\nconsole.log(Math.runs);"],
  ["game.js", "const m = Math;\nm.runs = (m.runs ?? 0) + 1;\nconsole.log(m.runs);"],
  ["game.js", "console.log([].runs ?? 1);\nArray.prototype.runs = 2;"],
  ["game.js", "console.log(parseInt('1'));\nparseInt = () => 2;"],
  ["game.js", "console.log(1);\nconsole.log = () => {};"],
  ["game.js", "(function () { this.runs = (this.runs ?? 0) + 1; console.log(this.runs); })();"],
])("%s leaves nothing for the next game: %s", async (file, text) => {
  expect(await outputsOf({ [file]: text })).toEqual(["1\n", "1\n", "1\n"]);
});

test("Python's seed does not outlast its game, and a printed function is the same in each", async () => {
  const text = "import random\nrandom.random()\nrandom.seed(7)\ndef draw(): pass\nprint(draw)";
  const [first, second] = await withText({ "game.py": text }, (program) =>
    Promise.all([1, 2].map(() => program.play(plan, making([])))),
  );
  expect(first.turns[0].output).toMatch(/^<function draw at 0x\w+>/);
  expect(second).toEqual(first);
});

test.each([
  ["game.c", '#include <stdio.h>\n#include <stdlib.h>\nint main() { puts("a"); system("echo b"); puts("c"); }'],
  ["game.py", 'import os\nprint("a")\nos.system("echo b")\nprint("c")'],
  ["game.js", 'console.log("a");\nrequire("fs").writeFileSync(1, "b\\n");\nconsole.log("c");'],
])("%s: what is written past the probe keeps its place", async (file, text) => {
  expect(await outputsOf({ [file]: text })).toEqual(Array(3).fill("a\nb\nc\n"));
});

test("a typed-ahead game may print more than a pipe holds", async () => {
  const text = '#include <stdio.h>\nint main() { for (int at = 0; at < 30000; at++) printf("%05d\\n", at); }';
  const expected = Array.from({ length: 30_000 }, (_, at) => `${String(at).padStart(5, "0")}\n`).join("");
  expect((await outputsOf({ "game.c": text })).map((output) => output === expected)).toEqual([true, true, true]);
});
