import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createCourse } from "../src/authoring/simple/create.ts";
import { loadCourse } from "../src/grading/courses/load.ts";
import { manifest, record } from "./support/assignments.ts";
import { addFiles, folderOf } from "./support/class-files.ts";
import { gradePath, gradeText } from "./support/index.ts";

const courseOf = (reference, inputs, settings = {}) =>
  folderOf({ "course.json": manifest(settings), "solution/task.py": reference, "inputs/a.txt": inputs });
const scoreOf = async (folder, text) => (await gradeText((await loadCourse(folder)).course, { "task.py": text })).score;
const transcriptOf = (folder) => readFileSync(join(folder, "transcripts/a.1.txt"), "utf8");

test("the new course's samples are one assignment in every language", async () => {
  const folder = join(folderOf(), "Week 3");
  createCourse(folder, "c");
  await record(folder);
  const { course } = await loadCourse(folder);
  for (const language of ["ts", "js", "cpp", "py", "java"]) {
    const other = join(folderOf(), "other");
    createCourse(other, language);
    expect((await gradePath(course, join(other, "solution"))).score).toBe(100);
    expect(await gradePath(course, join(other, "starter"))).toMatchObject({ status: "graded", score: 0 });
  }
  expect(() => createCourse(folder, "c")).toThrow("not empty");
});

describe("recording", () => {
  const die = "import random\nprint(random.randint(1, 20))";

  test.each([
    ["draws with no stated size", die, {}, /course\.json:1: .* add "draws"/],
    ["draws of another size", die, { draws: { outcomes: 6 } }, /course\.json:6: .* among 6 equally/],
    ["the clock", "import time\nprint(int(time.time()) // 3600)", {}, /task\.py: The output changes/],
    ["entropy", "import os\nprint(os.urandom(1)[0] % 2)", {}, /task\.py: The output changes/],
    ["a crash", "print(int(input()))", {}, /a\.txt:1: .* crashes: ValueError/],
    ["no output", "input()", {}, /prints nothing/],
    ["a syntax error", "\nprint(", {}, /task\.py:2: The reference cannot be run/],
  ])("refuses %s, and writes nothing", async (_, reference, settings, message) => {
    const folder = courseOf(reference, "x\n", settings);
    await expect(record(folder)).rejects.toThrow(message);
    expect(existsSync(join(folder, "transcripts"))).toBe(false);
  });

  test("notes a size that is a multiple of the true one, and a line that is never read", async () => {
    const folder = courseOf("import random\nprint(random.randint(0, 1))", "\nx\n", { draws: { outcomes: 6 } });
    expect((await record(folder)).notes).toEqual([
      expect.stringContaining("a.txt:2: The reference ends before"),
      expect.stringContaining("gave only 2 different games"),
    ]);
  });

  test("looks further for a rare line, and notes one that no game prints", async () => {
    const reference =
      "import random\nn = random.randrange(150)\nif n == 70: print('Jackpot')\nif n < 0: print(f'Odd {n}')\nprint('Bye')";
    const folder = courseOf(reference, "", { draws: { outcomes: 150 }, checks: { seeded: { points: 0 } } });
    expect((await record(folder)).notes).toEqual([expect.stringContaining('task.py:4: No game prints "Odd"')]);
    expect(await scoreOf(folder, reference.replace("70", "-1"))).toBe(0);
  });

  test("follows sizes that take turns, and writes only the draws that were used", async () => {
    const folder = courseOf(`${die}\nprint(random.randrange(3))`, "", { draws: { outcomes: [20, 3] } });
    await record(folder);
    expect(transcriptOf(folder)).toBe("version: 1\ndraws: 20/20 3/3\n---\n20\n2\n");
  });

  test("reads a list as Windows saves it, with Enter and the end of input", async () => {
    const reference = "import sys\nprint('[[{{', sum(int(line.strip() or 100) for line in sys.stdin), '}}]]')";
    const folder = courseOf(reference, "\ufeff1 \r\n\r\n2\r\n[[End of input]]\r\n\r\n");
    expect((await record(folder)).notes).toEqual([]);
    expect(transcriptOf(folder)).toMatch(/---\n\[\[1\]\]\n\[\[\]\]\n\[\[2\]\]\n\[\[end of input\]\]\n.* 103 /);
    expect([await scoreOf(folder, reference), await scoreOf(folder, reference.replace("100", "0"))]).toEqual([100, 0]);
  });

  test("keeps an edited transcript that still fits, and sets aside one that does not", async () => {
    const folder = courseOf('print("Hello, " + input())', "Sam\n");
    await record(folder);
    const edited = transcriptOf(folder).replace("Hello", "{{Hello}}");
    addFiles(folder, { "transcripts/a.1.txt": edited });
    expect((await record(folder)).kept).toEqual(["a.1.txt"]);
    expect(await scoreOf(folder, 'print("Hi, " + input())')).toBe(100);
    addFiles(folder, { "inputs/a.txt": "Kim\n" });
    await record(folder);
    expect(transcriptOf(folder)).toContain("Hello, Kim");
    expect(readFileSync(join(folder, "transcripts/replaced/a.1.txt"), "utf8")).toBe(edited);
  });
});

test.each([
  [
    "one number too many",
    "print(*range(int(input())))",
    "print('Row:', *range(int(input())))",
    "print(*range(int(input()) + 1))",
  ],
  ["numbers run together", "print(input(), 2)", "print(input(), ' ', 2)", "print(input() + '2')"],
  [
    "an answer that extra words reverse",
    "print('odd' if int(input()) % 2 else 'even')",
    "print(input(), 'is even')",
    "print(input(), 'is not even')",
  ],
  [
    "a score that is set and not added to",
    "from random import *\ns = 0\nfor _ in range(3):\n  hit = sum(randrange(4) for _ in 'ab') == 6; s += hit; print('Hit' if hit else 'Miss'); input()\nprint(s)",
    "from random import *\ns = 0\nfor _ in range(3):\n  hit = randrange(4) * randrange(4) == 9; s += hit; print('Hit' if hit else 'Miss'); input()\nprint(s)",
    "from random import *\ns = 0\nfor _ in range(3):\n  hit = randrange(4) * randrange(4) == 9; s |= hit; print('Hit' if hit else 'Miss'); input()\nprint(s)",
  ],
  [
    "bars that are too long",
    "for n in range(int(input())): print('#' * (n + 1))",
    "for n in range(int(input())): print(n + 1, '#' * (n + 1))",
    "for n in range(int(input())): print('#' * (n + 2))",
  ],
  [
    "a game that should go on",
    "while True: print(input('? '))",
    "while True: print(input('?  '))",
    "print(input('? '), '\\n? ')",
  ],
  [
    "a sign that only one order hides",
    "from random import *\nprint(abs(randrange(4) - randrange(4)))",
    "from random import *\na = randrange(4)\nprint(abs(randrange(4) - a))",
    "from random import *\nprint(randrange(4) - randrange(4))",
  ],
])("tells right from wrong: %s", async (_, reference, right, wrong) => {
  const folder = courseOf(reference, "4\n4\n4\n", {
    draws: { outcomes: 4 },
    ...(reference.includes("random") && { checks: { seeded: { points: 0 } } }),
  });
  await record(folder);
  expect([await scoreOf(folder, right), await scoreOf(folder, wrong)]).toEqual([100, 0]);
});

test("outcomes with other meanings are named as the mistake, or pass where the course allows them", async () => {
  const moves = (order) => `import random\nprint(random.choice([${[...order].map((move) => `"${move}"`)}]))`;
  const folder = courseOf(moves("RPS"), "", { draws: { outcomes: 3 } });
  await record(folder);
  const result = await gradeText((await loadCourse(folder)).course, { "task.py": moves("SRP") });
  expect(result.phases[0].checks[0]).toMatchObject({ status: "fail", diagnosis: "outcomes-swapped" });
  addFiles(folder, { "course.json": manifest({ draws: { outcomes: 3, interchangeable: true } }) });
  expect([await scoreOf(folder, moves("SRP")), await scoreOf(folder, moves("RPP"))]).toEqual([100, 10]);
});

test("a line on stderr passes for review, if it is the right one", async () => {
  const folder = courseOf("input('Divisor? ')\nprint('Cannot divide')", "0\n");
  await record(folder);
  const { course } = await loadCourse(folder);
  const saying = (line) => ({ "task.py": `import sys\ninput('Divisor? ')\nprint('${line}', file=sys.stderr)` });
  expect((await gradeText(course, saying("Cannot divide"))).phases[0].checks[0]).toMatchObject({ review: true });
  expect((await gradeText(course, saying("Oops"))).score).toBe(0);
});

describe("loading", () => {
  const game = "version: 1\n---\nHi\n";

  test.each([
    [{ "course.json": manifest({ id: "my task" }) }, 'course.json:3: "id" should be a name of letters'],
    [
      { "course.json": manifest({ draws: { outcomes: 1 } }) },
      'course.json:6: "draws.outcomes" should be a whole number',
    ],
    [
      { "course.json": manifest({ checks: { frist: {} } }) },
      'course.json:6: No recorded list is named "frist". Did you mean "first"?',
    ],
    [
      { "course.json": manifest({ points: 9, checks: { first: { points: 5 } } }) },
      "course.json:5: The checks' points (first 5) should add up to 9.",
    ],
    [{ "transcripts/first.1.txt": "version: 1\ndraws: 7/6\n---\nHi\n" }, 'first.1.txt:2: "7/6" is not a draw.'],
    [
      { "transcripts/first.1.txt": "version: 1\ndraw: 1/6\n---\nHi\n" },
      'first.1.txt:2: A transcript has no line "draw". Did you mean "draws"?',
    ],
    [{ "transcripts/first.1.txt": "version: 1\n---\nHi\n[[5]] there\n" }, "first.1.txt:4: Typed input goes at the end"],
    [{ "transcripts/first.1.txt": "version: 1\n---\n" }, "first.1.txt:1: This game shows no output"],
    [{ "inputs/second.txt": "1\n" }, "second.txt: No game has been recorded"],
    [{ "course.ts": "" }, "both course.json and course.ts"],
  ])("gives the file, the line and the fix (%#)", async (files, message) => {
    const folder = folderOf({ "course.json": manifest(), "transcripts/first.1.txt": game, ...files });
    await expect(loadCourse(folder)).rejects.toThrow(message);
  });

  test("shares the points out in full, and evenly", async () => {
    const folder = folderOf();
    const sharesEvenly = async (lists, points) => {
      for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
      const games = Array.from({ length: lists }, (_, list) => [`transcripts/list${list}.1.txt`, game]);
      addFiles(folder, { "course.json": manifest({ points }), ...Object.fromEntries(games) });
      const shares = (await loadCourse(folder)).course.phases[0].checks.map((check) => check.points);
      expect(shares).toHaveLength(lists);
      expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(points);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
    };
    const cases = [fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 200 })];
    await fc.assert(fc.asyncProperty(...cases, sharesEvenly), { seed: 1, numRuns: 40 });
  });

  test("changes the digest with a transcript", async () => {
    const folder = folderOf({ "course.json": manifest(), "transcripts/first.1.txt": game });
    const { digest } = await loadCourse(folder);
    addFiles(folder, { "transcripts/first.1.txt": game.replace("Hi", "Ho") });
    expect((await loadCourse(folder)).digest).not.toBe(digest);
  });
});
