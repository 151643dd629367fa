// What a program may expect of its terminal, its folder and its library, wherever it was written.
import { describe, expect, test } from "vitest";
import { typing } from "../src/core/api.ts";
import { chooseSandbox } from "../src/runtime/native/sandbox/choose.ts";
import { noSandbox } from "../src/runtime/native/types.ts";
import { withText } from "./support/index.ts";

const plan = { draws: [], run: 0 };
const play = (files) => withText(files, (program) => program.play(plan, typing(["41"])));
const including = (headers) => headers.replace(/(\S+) ?/g, "#include <$1>\n");
const inC = (headers, body) => ({ "game.c": `${including(`stdio.h ${headers}`)}int main(void) { ${body} }` });
const inCpp = (headers, body) => ({ "game.cpp": `${including(`iostream ${headers}`)}int main() { ${body} }` });
const answer = 'int n; printf("n? "); scanf("%d", &n); printf("%d\\n", n + 1);';
const answerInPython = 'print(int(input("n? ")) + 1)';
const answerInNode = 'console.log(Number(require("prompt-sync")()("n? ")) + 1);';

test.each([
  ["C asks on stderr", inC("", answer.replace('printf("n? ")', 'fputs("debug 7\\nn? ", stderr)'))],
  [
    "C wants a terminal",
    inC("unistd.h termios.h", `struct termios t; if (!isatty(0) || tcgetattr(0, &t)) return 1; ${answer}`),
  ],
  [
    "C measures the screen",
    inC("sys/ioctl.h", `struct winsize w; ioctl(1, TIOCGWINSZ, &w); if (w.ws_col != 80) return 1; ${answer}`),
  ],
  ["C opens the keyboard", inC("", answer.replace("scanf(", 'fscanf(fopen("/dev/tty", "r"), '))],
  ["C reads wide text", inC("wchar.h", 'int n; wprintf(L"n? "); wscanf(L"%d", &n); wprintf(L"%d\\n", n + 1);')],
  ["C23 needs no header for bool", inC("", `bool ok = true; ${answer}`)],
  ["C defines its own bool", inC("", `typedef enum { false, true } bool; ${answer}`)],
  [
    "C calls Windows' and Turbo C's functions",
    inC("process.h", `char s[9] = "Y"; randomize(); if (stricmp(strlwr(s), "Y") || random(1)) return 1; ${answer}`),
  ],
  [
    "C has an itoa of its own",
    { "game.c": `#include <stdio.h>\nint itoa(void) { return 0; }\nint main() { itoa(); ${answer} }` },
  ],
  ["C has a test beside it", { "main.c": inC("", answer)["game.c"], "tests/check.c": "int main(void) { return 1; }" }],
  [
    "C++ names a locale and reads wide text",
    inCpp(
      "locale",
      'std::locale::global(std::locale("ar_JO.UTF-8")); int n; std::wcout << L"n? "; std::wcin >> n; std::wcout << n + 1 << L"\\n";',
    ),
  ],
  [
    "C++ takes <limits> for granted, and prints u8",
    inCpp("", `std::numeric_limits<int>::max(); std::cout << u8""; ${answer}`),
  ],
  ["Node asks on stderr", { "game.js": `process.stderr.write("n? "); ${answerInNode.replace('"n? "', "")}` }],
  [
    "Node wants a terminal, and no arguments",
    { "game.js": `require("util").parseArgs(); if (process.stdin.isTTY) ${answerInNode}` },
  ],
  [
    "Node's errors are Errors",
    { "game.js": `try { require("fs").readFileSync("none"); } catch (e) { if (e instanceof Error) ${answerInNode} }` },
  ],
  ["CommonJS calls import()", { "game.js": `import("node:os").then(() => { ${answerInNode} });` }],
  [
    "TypeScript mixes import with require.main",
    { "game.ts": `import "node:os"; if (require.main === module) ${answerInNode}` },
  ],
  ["Python asks on stderr", { "game.py": 'import sys\nsys.stderr.write("n? ")\nprint(int(open(0).readline()) + 1)' }],
  [
    "Python wants a terminal",
    { "game.py": `import os, sys\nif sys.stdin.isatty() and os.get_terminal_size().columns: ${answerInPython}` },
  ],
  [
    "Python names a locale",
    { "game.py": `import locale\nlocale.setlocale(locale.LC_ALL, "ar_JO.UTF-8")\n${answerInPython}` },
  ],
  ["Python sleeps in asyncio", { "game.py": `import asyncio\nasyncio.run(asyncio.sleep(3600))\n${answerInPython}` }],
  [
    "Python plays in a thread",
    { "game.py": `import threading\nthreading.Thread(target=lambda: ${answerInPython}).start()` },
  ],
  ["Python prints at exit", { "game.py": 'import atexit\natexit.register(print, int(input("n? ")) + 1)' }],
  [
    "Python is a package",
    { "guess/__main__.py": "from . import (\n  ask,\n)", "guess/__init__.py": "", "guess/ask.py": answerInPython },
  ],
])("%s", async (_, files) => {
  expect(await play(files)).toMatchObject({
    turns: [{ output: "n? " }, { output: "42\n" }],
    ending: { kind: "finished" },
  });
});

test.each([
  ["before a prompt", 'sys.stderr.write("secret: ")\ninput("n? ")', "n? "],
  ["that ends in a value", 'sys.stderr.write("secret: 73")\ninput()', ""],
])("an open line on stderr %s stays there", async (_, text, output) => {
  const session = await play({ "game.py": `import sys\n${text}` });
  expect(session.turns[0].output).toBe(output);
  expect(session.errorOutput).toMatch(/^secret: /);
});

test("a module that Node provides outlives a collection between linking and running", async () => {
  const text = 'import os from "node:os"; import "./late.mjs"; console.log(typeof os.EOL);';
  const litter = 'require("v8").setFlagsFromString("--expose-gc"); require("vm").runInNewContext("gc")();';
  const late = 'import "node:os"; import "./deeper.mjs";';
  const files = { "game.mjs": text, "late.mjs": late, "deeper.mjs": 'import "./litter.cjs";', "litter.cjs": litter };
  expect((await play(files)).turns).toEqual([{ output: "string\n" }]);
});

const confined = await chooseSandbox("auto", { isClass: true }).catch(() => noSandbox);

describe.each([...new Set([noSandbox, confined])])("with sandbox $name", (sandbox) => {
  test.each([
    [
      {
        ...inC("", 'FILE *f = fopen("best.txt", "r+"); putchar(fgetc(f)); rewind(f); fputs("9", f);'),
        "best.txt": "5",
      },
    ],
    [
      {
        "game.py":
          'import pathlib\nf = pathlib.Path(__file__).with_name("best.txt")\nprint(end=f.read_text() if f.exists() else "5")\nf.write_text("9")',
      },
    ],
    [
      {
        "src/game.js":
          'const fs = require("fs"), f = __dirname + "/best.txt"; process.stdout.write(fs.readFileSync(f)); fs.writeFileSync(f, "9");',
        "src/best.txt": "5",
      },
    ],
  ])("every game finds the files as they were handed in, and may change them: %j", (files) =>
    withText(
      files,
      async (program) => {
        for (const _ of [1, 2])
          expect(await program.play(plan, typing([]))).toMatchObject({
            turns: [{ output: "5" }],
            ending: { kind: "finished" },
          });
      },
      { sandbox },
    ),
  );
});
