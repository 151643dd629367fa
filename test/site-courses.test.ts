// Authors' courses and configurations on a site, and the places where a browser is unlike the student's own machine.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderOf } from "../grader/test/support/class-files.ts";
import { sampled } from "../grader/test/support/sampled.ts";
import { describeWith } from "../grader/test/support/tools.ts";
import { root } from "./support/hilo.ts";
import { gradeOnPage, useSites } from "./support/site.ts";

/** Its one check types 7 and then abc, and reports what it saw. */
const watching = `import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineCourse, definePhase, fail, steer, typing } from "hilo-course";
const lines = readFileSync(join(import.meta.dirname, "data/lines.txt"), "utf8").split(" ");
const run = async ({ program }) => {
  const { turns, ending } = await program.play({ draws: [steer(4, 6)], run: 1, expectsRunaway: true }, typing(lines));
  return fail(turns.map(({ output }) => output.slice(0, 20).trim()).join("|") + " " + (ending.reason ?? ending.kind));
};
const checks = [{ id: "watch.game", kind: "behaviour", points: 1, title: "is watched", run }];
const phases = [definePhase({ id: "watch", title: "Watch", folder: import.meta.dirname, checks })];
export default defineCourse({ id: "watch", title: "Watch", file: "game", points: 1, phases });
`;

const inC = (body) => `#include <stdio.h>\n#include <stdlib.h>\nint main(void) { ${body} }`;

const endings = [
  ["c", inC('int n = 0; scanf("%d", n); puts("read");'), "| SIGSEGV"],
  ["c", inC('int n; scanf("%d", &n); printf("%d\\n", 1 / (n - 7));'), "| SIGFPE"],
  ["c", inC('puts("hi"); for (unsigned n = 1; n; n++);'), "hi stuck"],
  [
    "c",
    '#include <stdio.h>\nvoid main() { srand(time(0)); system("cls"); printf("%d", rand() % 6 + 1); }',
    "4 finished",
  ],
  ["c", inC('int n; for (int turn = 0; turn < 3; turn++) n++; printf("%d", n);'), "-16843007 finished"],
  ["c", "int helper(void) { return 1; }", "does-not-build"],
  ["c", inC('long n = 2000000000; n += n; printf("%ld", n);'), "not-in-browser-long"],
  ["c", inC('printf("%d and %d", 1);'), "not-in-browser-chance"],
  ["c", `${inC("greet();")}\nvoid greet() {}`, "not-in-browser-compiler"],
  ["c", inC('system("ls");'), "not-in-browser-facility"],
  [
    "cpp",
    '#include <random>\n#include <cstdio>\nint main() { std::random_device d; std::mt19937 g(d()); std::printf("%d", std::uniform_int_distribution<>(1, 6)(g)); }',
    "4 finished",
  ],
  ["cpp", "int main() { try { throw 1; } catch (int) {} }", "not-in-browser-exceptions"],
  [
    "py",
    "for _ in range(10**7):\n    try:\n        print(int(input()))\n    except:\n        print('no')\n",
    "|7|no waiting",
  ],
  ["py", "import random\nprint(random.randint(1, 6))\nrandom.randint = print = None\ninput()\n", "4| finished"],
  ["py", "print('hi')\nfor _ in range(10**9):\n    pass\n", "hi stuck"],
  ["py", "import numpy\n", "not-in-browser-facility"],
  [
    "js",
    'const ask = require("prompt-sync")();\nfor (let n = 0; n < 1e7; n++) try { console.log(ask("")); } catch {}',
    "|7|abc waiting",
  ],
  [
    "js",
    'count = (globalThis.count ?? 0) + 1;\nrequire("prompt-sync")()("");\nconsole.log(count, typeof name);',
    "|1 undefined finished",
  ],
  ["ts", 'import { createinterface } from "node:readline";\nconsole.log("hi");\ncreateinterface();', " SyntaxError"],
  ["java", "class Game { public static void main(String[] words) {} }", "not-in-browser-language"],
];

const receipts = {
  "receipt.c": `#include <stdio.h>
int main(int count, char **words) {
  if (count != 3) return puts("Usage: receipt BASKET RECEIPT"), 1;
  FILE *basket = fopen(words[1], "r");
  if (!basket) return printf("Cannot open %s\\n", words[1]), 2;
  FILE *receipt = fopen(words[2], "w");
  char item[40];
  int number, price, total = 0;
  for (; fscanf(basket, " %39[^,],%d,%d", item, &number, &price) == 3; total += number * price)
    fprintf(receipt, "%s: %d\\n", item, number * price);
  fprintf(receipt, "Total: %d\\n", total);
}`,
  "receipt.js": `const fs = require("fs");
const [basket, receipt] = process.argv.slice(2);
const quit = (code, ...words) => { console.log(...words); process.exit(code); };
if (process.argv.length !== 4) quit(1, "Usage: receipt BASKET RECEIPT");
if (!fs.existsSync(basket)) quit(2, "Cannot open", basket);
const rows = fs.readFileSync(basket, "utf8").trim().split("\\n").map((row) => row.split(",")).map(([item, n, price]) => [item, n * price]);
rows.push(["Total", rows.reduce((sum, [, cost]) => sum + cost, 0)]);
fs.writeFileSync(receipt, rows.map((row) => row.join(": ") + "\\n").join(""));`,
};

const scores = {
  "scores.ts": `export const mean = (all: number[]) => all.reduce((sum, one) => sum + one, 0) / (all.length || 1);
export const band = (score: number) => (score >= 80 ? "merit" : score >= 50 ? "pass" : "fail");
export const addBonus = (all: number[], bonus: number) => all.forEach((one, at) => { all[at] = Math.min(one + bonus, 100); });`,
  "scores.c": `double mean(int *all, int count) { double sum = 0; for (int at = 0; at < count; at++) sum += all[at]; return count ? sum / count : 0; }
const char *band(int score) { return score >= 80 ? "merit" : score >= 50 ? "pass" : "fail"; }
void add_bonus(int *all, int count, int bonus) { for (int at = 0; at < count; at++) all[at] = all[at] + bonus > 100 ? 100 : all[at] + bonus; }`,
};

const frosts = {
  "frost.py": `import sys
nights = [int(word) for word in sys.stdin.read().split()]
if not nights:
    print("No readings")
else:
    spells = "".join("x" if night < 0 else " " for night in nights).split()
    print(f"Coldest: {min(nights)}\\nMean: {sum(nights) / len(nights):.2f}\\nLongest frost: {max(map(len, spells), default=0)}")`,
};

describeWith(["Chromium"], "a site", () => {
  const sites = useSites();
  const example = (path) => join(root, "examples", path);

  async function open(name, args, cwd) {
    const page = await sites.browser.newPage();
    onTestFinished(() => page.close());
    await page.goto(await sites.write(name, args, cwd));
    return page;
  }

  test("ends each game as a student's machine would, or says that it cannot be checked", async () => {
    const course = folderOf({ "course.ts": watching, "data/lines.txt": "7 abc" });
    const page = await open("watch", ["--course", course]);
    for (const [extension, bytes, expected] of sampled(endings, 2)) {
      const { problem, phases } = await gradeOnPage(page, [{ path: `game.${extension}`, bytes }]);
      expect
        .soft(problem?.diagnosis ?? phases[0].checks[0].message, `${bytes}\n${JSON.stringify(problem)}`)
        .toBe(expected);
    }
  });

  test("a rejected promise is the crash of its own game, every time", async () => {
    const page = await open("rejects", ["--languages", "js"]);
    const bytes = readFileSync(join(root, "test/corpus/js-counter-is-const/game.js"), "utf8");
    const scores = [];
    for (let time = 0; time < 6; time++)
      scores.push((await gradeOnPage(page, [{ path: "game.js", bytes: `${bytes}// ${time}` }], { phase: 4 })).score);
    expect(scores).toEqual(Array(6).fill(17));
  });

  const examples = [
    ["receipt", "receipt.py", receipts, 10],
    ["scores", "scores.py", scores, 10],
    ["frost", "frost.c", frosts, 8],
  ];

  test.for(sampled(examples, 3))(
    "gives full marks in the example %s, less its hidden check",
    async ([name, reference, others, points]) => {
      const page = await open(name, ["--course", example(name)]);
      const programs = { [reference]: readFileSync(example(`${name}/solution/${reference}`)), ...others };
      for (const [path, bytes] of Object.entries(programs)) {
        const result = await gradeOnPage(page, [{ path, bytes }]);
        const failed = result.problem ?? result.phases[0].checks.find(({ status }) => status !== "pass");
        expect.soft([result.score, result.maxScore], `${path} ${JSON.stringify(failed)}`).toEqual([points, points]);
      }
      const { files } = JSON.parse(readFileSync(join(sites.folder, name, "hilo-site.json"), "utf8"));
      expect(Object.keys(files).filter((path) => /solution|spells/.test(path))).toEqual([]);
    },
  );

  test("follows the instructor's rules, in its lesson and in its marks", async () => {
    const config = { version: 1, phase: 3, rules: { range: [1, 1000] } };
    const page = await open("rules", ["--languages", "js"], folderOf({ "hilo.config.json": JSON.stringify(config) }));
    await page.locator("#lesson", { hasText: "from 1 to 1000" }).waitFor();
    expect(await page.locator("#phases li").count()).toBe(3);
    const bytes = readFileSync(join(root, "solutions/03-feedback/game.js"), "utf8");
    const scoreOf = async (text) => (await gradeOnPage(page, [{ path: "game.js", bytes: text }])).score;
    expect([await scoreOf(bytes.replace("100", "1000")), await scoreOf(bytes)]).toEqual([35, 32]);
  });
});
