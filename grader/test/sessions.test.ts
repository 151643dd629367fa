import { existsSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { steer, typing } from "../src/core/api.ts";
import { MachineError } from "../src/core/errors.ts";
import { defaultLimits } from "../src/core/program/limits.ts";
import { scratchFolder } from "../src/runtime/native/scratch.ts";
import { withText } from "./support/index.ts";

const plan = { draws: [], run: 0 };
const impatient = { limits: { ...defaultLimits, turnCpuMs: 400 } };

// Each counts its runs in a global, prints a draw in colour, and then does what the typed number says.
const native = `#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
int runs;
int main(void) {
  int order;
  printf("\\033[31mrun %d draw %d\\033[0m: ", ++runs, rand() % 100 + 1);
  scanf("%d", &order);
  if (order == 1) abort();
  if (order == 2) scanf("%d", &order);
  if (order == 3) for (volatile long at = 0; at < 100000000000; at++);
  if (order == 4) for (int at = 0; at < 1000000; at++) puts("again");
  if (order == 5) sleep(3600);
  puts("bye");
  return 3;
}`;
const script = `import { createInterface } from "node:readline/promises";
const world = globalThis;
world.runs = (world.runs ?? 0) + 1;
const rl = createInterface({ input: process.stdin, output: process.stdout });
const order = Number(await rl.question(\`\\x1b[31mrun \${world.runs} draw \${Math.ceil(Math.random() * 100)}\\x1b[0m: \`));
if (order === 1) throw new Error("oops");
if (order === 2) await rl.question("");
if (order === 3) for (let at = 0; at < 1e11; at++);
if (order === 4) for (let at = 0; at < 1e6; at++) console.log("again");
if (order === 5) await new Promise((done) => setTimeout(done, 3_600_000));
console.log("bye");
process.exit(3);`;
const python = `import random, sys, time
sys.runs = getattr(sys, "runs", 0) + 1
order = int(input(f"\\033[31mrun {sys.runs} draw {random.randint(1, 100)}\\033[0m: "))
if order == 1: raise ValueError
if order == 2: input()
if order == 3:
    for at in range(10**10): pass
if order == 4:
    for at in range(10**6): print("again")
if order == 5: time.sleep(3600)
print("bye")
sys.exit(3)`;

describe.each([
  ["game.c", native],
  ["game.cpp", native],
  ["game.ts", script],
  ["game.js", script],
  ["game.py", python],
])("%s", (file, text) => {
  test("each ending has its verdict, and leaves nothing for the next game", () =>
    withText(
      { [file]: text },
      async (program) => {
        const endings = { 0: "finished", 1: "crashed", 2: "waiting", 3: "stuck", 4: "endless-output" };
        for (const [order, kind] of Object.entries(endings)) {
          const { ending, turns } = await program.play(plan, typing([order]));
          expect(ending.kind).toBe(kind);
          expect(turns.at(-1).output.length).toBeLessThanOrEqual(2000);
          const next = await program.play({ draws: [steer(73, 100)], run: 0 }, typing(["0"]));
          expect(next.turns).toEqual([{ output: "run 1 draw 73: ", input: "0" }, { output: "bye\n" }]);
        }
      },
      impatient,
    ));

  test("every secret can be steered", () =>
    withText({ [file]: text }, async (program) => {
      for (let secret = 1; secret <= 100; secret++) {
        const { turns } = await program.play({ draws: [steer(secret, 100)], run: 0 }, typing([]));
        expect(turns[0].output).toBe(`run 1 draw ${secret}: `);
      }
    }));
});

test.each([
  ["game.c", native],
  ["game.py", python],
])("%s: an hour's sleep passes", (file, text) =>
  withText({ [file]: text }, async (program) => {
    expect((await program.play(plan, typing(["5"]))).ending).toEqual({ kind: "finished", code: 3 });
  }),
);

test("a program sees UTF-8, UTC and none of the user's variables", () => {
  vi.stubEnv("COURSE_PASSWORD", "made-up");
  onTestFinished(() => vi.unstubAllEnvs());
  return withText({ "game.js": "console.log(JSON.stringify(process.env));" }, async (program) => {
    const environment = JSON.parse((await program.play(plan, typing([]))).turns[0].output);
    expect(Object.keys(environment).sort()).toEqual([
      "HOME",
      "LANG",
      "LOGNAME",
      "PATH",
      "TMPDIR",
      "TZ",
      "USER",
      "USERNAME",
    ]);
    expect(environment).toMatchObject({ LANG: "C.UTF-8", TZ: "UTC", USER: "student" });
  });
});

test("a file that one game writes is gone in the next", () =>
  withText({ "game.py": 'import os\nprint(os.listdir("."))\nopen("best.txt", "w").write("1")' }, async (program) => {
    for (const _ of [1, 2]) expect((await program.play(plan, typing([]))).turns[0].output).toBe("[]\n");
  }));

test("a process that the program leaves behind is ended", async () => {
  const text = `import os, select
child = os.fork()
if child == 0:
    select.select([], [], [], 30)
    os._exit(0)
print(child)`;
  const pid = await withText({ "game.py": text }, async (program) =>
    Number((await program.play(plan, typing([]))).turns[0].output),
  );
  const isAlive = () => existsSync(`/proc/${pid}/stat`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  expect(pid).toBeGreaterThan(1);
  await expect.poll(isAlive, { timeout: 10_000 }).toBe(false);
});

test("a game in which Node itself dies is played again, and is never the student's crash", async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const dying = (times) => `const fs = require("node:fs");
const log = ${JSON.stringify(folder.path)} + "/deaths-${times}";
fs.appendFileSync(log, "x");
if (fs.statSync(log).size <= ${times}) process.kill(process.pid, "SIGSEGV");
console.log("alive");`;
  const play = (times) =>
    withText({ "game.js": dying(times) }, (program) => program.play(plan, () => ({ kind: "stop" })));
  expect((await play(1)).turns).toEqual([{ output: "alive\n" }]);
  await expect(play(2)).rejects.toBeInstanceOf(MachineError);
});
