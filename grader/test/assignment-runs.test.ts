import { describe, expect, test } from "vitest";
import { loadCourse } from "../src/grading/courses/load.ts";
import { chooseRuntime } from "../src/grading/this-machine.ts";
import { manifest, record, recorded } from "./support/assignments.ts";
import { addFiles, folderOf } from "./support/class-files.ts";

const c = (body, before = "") => ({
  "task.c": `#include <stdio.h>\n${before}\nint main(int argc, char **argv) {\n${body}\n}\n`,
});
const exact = { input: "batch", match: { output: "exact" } };

test("a batch reaches every language as it stands, however it is read", async () => {
  const { lost } = await recorded(exact, {
    "solution/task.py": "import sys\nprint(sys.stdin.read(), end='')",
    "inputs/odd.txt": "  é [[a]] {{b}} \\{c}\n\nno end",
    "inputs/long.txt": "é line of text\n".repeat(20_000),
  });
  const programs = [
    c("int c; while ((c = getchar()) != EOF) { putchar(c); fflush(stdin); }"),
    {
      "task.cpp":
        "#include <iostream>\nint main() { std::ios::sync_with_stdio(false); std::cout << std::cin.rdbuf(); }",
    },
    { "task.js": "process.stdout.write(require('fs').readFileSync(0))" },
    { "task.js": "if (!process.stdin.isTTY) process.stdin.pipe(process.stdout)" },
    "import sys\nif not sys.stdin.isatty(): sys.stdout.write(open(0).read())",
  ];
  for (const program of programs) expect(await lost(program)).toEqual([]);
  expect(await lost("import sys\nfor line in sys.stdin: print(line.rstrip('\\n'))")).toEqual(["odd"]);
});

test("Node gets a batch in one piece, and readline a line for each question", async () => {
  const { lost } = await recorded(exact, {
    "solution/task.py": "print(int(input()) + int(input()))",
    "inputs/a.txt": "1\n2\n",
  });
  const atOnce = "process.stdin.once('data', (all) => console.log(eval(String(all).trim().replace('\\n', '+'))))";
  const asking =
    "import { createInterface } from 'node:readline/promises';\nconst io = createInterface({ input: process.stdin });\nconsole.log(+(await io.question('')) + +(await io.question('')));";
  expect([await lost({ "task.js": atOnce }), await lost({ "task.mjs": asking })]).toEqual([[], []]);
});

describe("files and arguments", () => {
  const checks = {
    text: { args: ["in.txt", "out.txt"], files: ["in.txt"], writes: ["out.txt"] },
    bytes: { args: ["in.bin", "out.bin"], files: ["in.bin"], writes: ["out.bin"] },
    absent: { args: ["in.txt", "out.txt"], writes: ["out.txt"], exitCode: 2 },
    usage: { args: [], exitCode: 1 },
  };
  const copier = (write) =>
    `import os, sys\nif len(sys.argv) < 3: print('Usage:', sys.argv[0]); sys.exit(1)\nif not os.path.exists(sys.argv[1]): sys.exit(2)\n${write}`;
  const files = {
    "solution/task.py": copier("out = open(sys.argv[2], 'wb')\nout.write(open(sys.argv[1], 'rb').read())"),
    "data/in.txt": "one\ntwo\n",
    "data/in.bin": Buffer.from([0, 255, 13, 10, 7]),
  };
  const inC = c(
    'if (argc < 3) return printf("Usage: %s\\n", argv[0]), 1;\nFILE *in = fopen(argv[1], "rb");\nif (!in) return 2;\nFILE *out = fopen(argv[2], "wb");\nfor (int c; (c = getc(in)) != EOF;) putc(c, out);',
  );
  const inJs = `const fs = require("fs"), [, me, from, to] = process.argv, near = (name) => __dirname + "/" + name;
if (!to) { console.log("Usage:", me); process.exitCode = 1; process.exit(); }
if (!fs.existsSync(near(from))) process.exit(2);
fs.createReadStream(near(from)).pipe(fs.createWriteStream(near(to)));`;

  test("are judged, in the sandbox too, with any name in the usage line", async () => {
    const { lost, failures } = await recorded({ match: { output: "trimmed" }, checks }, files);
    const runtime = await chooseRuntime("auto", { isClass: false });
    for (const program of [inC, { "task.js": inJs }, files["solution/task.py"]]) {
      expect(await lost(program)).toEqual([]);
      expect(await lost(program, { runtime })).toEqual([]);
    }
    const [text, bytes] = await failures(copier("open(sys.argv[2], 'wb').write(open(sys.argv[1], 'rb').read()[:-2])"));
    expect(text).toMatchObject({ expected: "two", printed: "tw", message: expect.stringContaining("out.txt") });
    expect(text.game.turns[0].output).toBe(
      "$ cat in.txt\none\ntwo\n$ program in.txt out.txt\n$ cat out.txt\none\ntw\n",
    );
    expect(bytes).toMatchObject({ expected: "0a 07", printed: "" });
    const stale = { "task.py": copier("'out.txt', 'in.txt'"), "out.txt": "one\ntwo\n", "in.txt": "" };
    expect(await lost(stale)).toEqual(["text", "bytes"]);
  });

  test.each([
    [{ a: { files: ["../secret"] } }, '"checks.a.files.0" should be a path within'],
    [{ a: { files: ["gone.txt"] } }, "There is no file data/gone.txt"],
    [{ a: { exitCode: 3 } }, 'ends with exit code 0, where "exitCode" is 3'],
    [{ a: { calls: [{ function: "f", with: [] }] } }, '"functions" has no "f"'],
  ])("refuses %j", async (wrong, message) => {
    const folder = folderOf({ "course.json": manifest({ checks: wrong }), "solution/task.py": "print(1)" });
    await expect(record(folder)).rejects.toThrow(message);
  });

  test("a file that is asked for after the recording is not passed unseen", async () => {
    const { folder } = await recorded({ checks: { a: { args: [] } } }, { "solution/task.py": "print(1)" });
    addFiles(folder, { "course.json": manifest({ checks: { a: { writes: ["out.txt"] } } }) });
    await expect(loadCourse(folder)).rejects.toThrow("No game has been recorded");
  });
});

test("the instructor's driver and header take the place of the student's", async () => {
  const { lost, grade } = await recorded(
    { ...exact, provide: ["task.h", "driver.c", "driver.py", "driver.js"] },
    {
      "data/task.h": "#define FACTOR 2\nint twice(int n);",
      "data/driver.c": '#include <stdio.h>\n#include "task.h"\nint main(void) { printf("%d\\n", twice(4)); }',
      "data/driver.py": "from task import twice\nprint(twice(4))",
      "data/driver.js": 'console.log(require("./task").twice(4));',
      "solution/task.c": '#include "task.h"\nint twice(int n) { return FACTOR * n; }',
      "inputs/a.txt": "",
    },
  );
  const own = {
    "src/task.c": '#include "task.h"\nint twice(int n) { return FACTOR * n; }\nint main(void) { return 0; }',
  };
  const result = await grade({ ...own, "src/task.h": "#define FACTOR 3" });
  expect([result.score, result.sources.map(({ path }) => path)]).toEqual([100, ["src/task.c"]]);
  expect(await lost({ "Week 3 (1).py": "def twice(n): return n + n" })).toEqual([]);
  expect(await lost({ "task.js": "exports.twice = (n) => 2 * n;" })).toEqual([]);
  expect(await lost({ "task.py": "def twice(n): return n", "driver.py": "print(8)" })).toEqual(["a"]);
});

test("warnings cost their own points, and doing nothing earns none", async () => {
  const { lost, grade } = await recorded(
    { ...exact, warnings: 10 },
    { "solution/task.py": "n = int(input())\nif n: print(n)", "inputs/one.txt": "1", "inputs/zero.txt": "0" },
  );
  const body = 'int n = 0; scanf("%d", &n); if (n) printf("%d\\n", n);';
  expect([await lost(c(body)), await lost(c(`int unused; ${body}`))]).toEqual([[], ["warnings"]]);
  expect((await grade(c(""))).score).toBe(0);
});

test("a hidden check tells the student only its verdict", async () => {
  const { failures } = await recorded(
    { ...exact, checks: { secret: { hidden: true } } },
    { "solution/task.py": "print(input())", "inputs/open.txt": "a", "inputs/secret.txt": "xyzzy" },
  );
  const [{ withheld, ...told }] = await failures("print(input()[0])");
  expect(Object.keys(told).sort()).toEqual([
    "hidden",
    "id",
    "kind",
    "maxPoints",
    "message",
    "points",
    "status",
    "title",
  ]);
  expect(JSON.stringify(told)).not.toContain("xyzzy");
  expect(withheld).toMatchObject({ expected: "xyzzy", printed: "x" });
});

test.each([
  ['printf("%d", 12);', 'printf("%d\\n", 12);'],
  ['printf("%d \\n", 12);', 'printf("%d\\n", 12);'],
  ["for (int n = 1; n < 3; n++) putchar('0' + n);", 'printf("\\n");'],
])("a slip in spacing has a proven fix: %s", async (body, mended) => {
  const { failures } = await recorded(exact, { "solution/task.py": "print(12)", "inputs/a.txt": "" });
  const [{ fix }] = await failures(c(body), { findsLines: true });
  expect([fix.score, fix.edits[0].to]).toEqual([100, expect.stringContaining(mended)]);
});

test.each([
  ['scanf("%d%d", &a, &b);\nif (a < b) { printf("%d %d", a, b); }\nelse { printf("%d %d", b, a); }', 'printf("\\n");'],
  ['scanf("%d,%d", &a, &b);\nprintf("%d %d\\n", a < b ? a : b, a < b ? b : a);', '"%d %d"'],
  ['scanf("%d%d", &a, &b);\nprintf("%d\\t%d\\n", a < b ? a : b, a < b ? b : a);', '"%d %d\\n"'],
  ['puts("Two numbers?");\nscanf("%d%d", &a, &b);\nprintf("%d %d\\n", a < b ? a : b, a < b ? b : a);', /^$/],
])("one edit mends every run of a batch: %s", async (body, mended) => {
  const files = { "inputs/up.txt": "3 4", "inputs/down.txt": "9 5" };
  const solution = "print(*sorted(map(int, input().split())))";
  const { failures } = await recorded(exact, { "solution/task.py": solution, ...files });
  const [{ fix }] = await failures(c(`int a = 0, b = 0;\n${body}\n`), { findsLines: true });
  expect(fix.score).toBe(100);
  expect(fix.edits[0].to).toMatch(mended);
});

test("a function's fault has its line and a proven fix", async () => {
  const calls = [17, 18, 19].map((age) => ({ function: "adult", with: [age] }));
  const settings = { functions: { adult: { takes: ["int"], returns: "bool" } }, checks: { a: { calls } } };
  const { failures } = await recorded(settings, { "solution/task.py": "def adult(age): return age >= 18" });
  for (const program of [
    { "task.c": "int adult(int age) {\n  return age > 18;\n}\n" },
    "def adult(age):\n    return age > 18\n",
  ]) {
    expect(await failures(program, { findsLines: true })).toMatchObject([
      { lines: [{ line: 2 }], fix: { score: 100 } },
    ]);
  }
});

test("an uninitialised variable is named where it is the cause, and only there", async () => {
  const { failures } = await recorded(exact, { "solution/task.py": "print(24)", "inputs/a.txt": "4" });
  const loop = (start, step) =>
    c(`int n, total${start}; scanf("%d", &n);\nfor (int i = 1; i <= n; i++) total ${step};\nprintf("%d\\n", total);`);
  const causeOf = async (program) => (await failures(program))[0];
  expect(await causeOf(loop("", "+= 6"))).toMatchObject({
    diagnosis: "uninitialised",
    toolOutput: expect.stringMatching(/task\.c:\d+.*total/),
  });
  expect((await causeOf(loop("", "*= i"))).diagnosis).toBe("uninitialised");
  expect(await causeOf(c('int isReady; if (isReady) puts("24");'))).toMatchObject({
    diagnosis: "uninitialised",
    message: expect.stringContaining("luck"),
  });
  expect((await causeOf(loop(" = 0, spare", "+= 5"))).diagnosis).toBeUndefined();
});
