// What runs on a student's own machine runs here, and what crashes there crashes here.
import { describe, expect, test } from "vitest";
import { typing } from "../src/core/api.ts";
import { explain } from "../src/core/explain/explain.ts";
import { render } from "../src/core/text/catalogue.ts";
import { languages } from "../src/languages/index.ts";
import { chooseSandbox } from "../src/runtime/native/sandbox/choose.ts";
import { noSandbox } from "../src/runtime/native/types.ts";
import { withText } from "./support/index.ts";

const sandbox = await chooseSandbox("auto", { isClass: true }).catch(() => noSandbox);
const play = (files, lines = []) =>
  withText(files, (program) => program.play({ draws: [], run: 0 }, typing(lines)), { sandbox });
const screenOf = ({ turns }) =>
  turns.map(({ output, input }) => output + (input === undefined ? "" : `[${input}]`)).join("");

const including = (headers) => headers.replace(/(\S+) ?/g, "#include <$1>\n");
const c = (headers, body, top = "") => ({
  "game.c": `${including(`stdio.h ${headers}`)}${top}\nint main(void) {\n${body}\n}`,
});
const cpp = (headers, body, top = "") => ({
  "game.cpp": `${including(`iostream ${headers}`)}${top}\nint main() {\n${body}\n}`,
});
const js = (text) => ({ "game.js": text });
const py = (...lines) => ({ "game.py": lines.join("\n") });
const notebook = (...cells) => ({
  "game.ipynb": JSON.stringify({ cells: cells.map((source) => ({ cell_type: "code", source })) }),
});
const rl = 'const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });';

/** Each row is a name, a program, and what the screen shows, with what is typed in brackets. */
const shows = (rows) =>
  test.each(rows)("%s", async (_, files, screen) => {
    const session = await play(
      files,
      [...screen.matchAll(/\[([\w ]*)\]/g)].map(([, line]) => line),
    );
    expect({ screen: screenOf(session).trim(), ending: session.ending.kind, errors: session.errorOutput }).toEqual({
      screen,
      ending: "finished",
      errors: "",
    });
  });

describe("the rest of a typed line", () => {
  const twice = (between) => `int n; char y; scanf("%d", &n); printf("y?"); ${between} scanf("%c", &y); putchar(y);`;
  shows([
    ...["fflush(stdin);", "rewind(stdin);", "setbuf(stdin, NULL);", "_flushall();"].map((way) => [
      `is dropped by ${way}`,
      c("", twice(way)),
      "[1 2]y?[y]y",
    ]),
    ["is left for a getchar that Linux needs", c("", twice("fflush(stdin);\ngetchar();")), "[1]y?[y]y"],
    [
      "is left for a loop that Linux needs",
      cpp("", twice("std::fflush(stdin); while (getchar() != '\\n');")),
      "[1]y?[y]y",
    ],
  ]);
});

describe("a pause takes no time, and a time limit never runs out", () => {
  shows([
    [
      "C's pauses",
      c(
        "time.h unistd.h poll.h signal.h sys/select.h threads.h stdlib.h",
        `time_t start = time(0); struct timespec ten = {10, 0}; struct timeval also = {10, 0};
         select(0, 0, 0, 0, &also); poll(0, 0, 10000); thrd_sleep(&ten, 0); clock_nanosleep(CLOCK_REALTIME, 0, &ten, 0);
         _sleep(10000); signal(SIGALRM, ring); alarm(10); pause(); system("echo. > /dev/null 2>&1; sleep 60");
         printf("%ld", (long)(time(0) - start));`,
        'void ring(int _) { printf("ring "); }',
      ),
      "ring 60",
    ],
    [
      "C++'s threads",
      cpp(
        "thread chrono",
        `using namespace std::chrono_literals; int n;
         std::thread([] { std::this_thread::sleep_for(20s); std::cout << "ready"; }).join();
         std::thread([] { std::this_thread::sleep_for(30s); std::cout << "too late"; exit(0); }).detach();
         std::cin >> n; std::cout << n;`,
      ),
      "ready[1]1",
    ],
    [
      "Node's promised timers",
      js(`import { setInterval, scheduler, setTimeout } from "node:timers/promises";
          import { performance } from "node:perf_hooks";
          import { spawnSync } from "node:child_process";
          const [start, fine, mark] = [Date.now(), process.hrtime.bigint(), performance.now()];
          for await (const _ of setInterval(10_000)) break;
          await scheduler.wait(10_000);
          await setTimeout(99_000, 0, { signal: AbortSignal.timeout(10_000) }).catch(() => {});
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10_000);
          spawnSync("sleep", ["60"]);
          console.log(Date.now() - start, Number(process.hrtime.bigint() - fine) / 1e6, performance.now() - mark);`),
      "40000 40000 40000",
    ],
    [
      "a timer's methods",
      js(`const say = (text, ms) => setTimeout(console.log, ms, text);
          clearTimeout(+say("cleared", 1)); say("closed", 1).close(); say("never", 99).unref(); say("a", 5).unref();
          const late = say("c", 20); setTimeout(() => late.refresh(), 15); say("b", 30);`),
      "a\nb\nc",
    ],
    [
      "a long pause before the first question",
      js(`${rl} setTimeout(() => rl.question("n?", () => rl.close()), 9000);`),
      "n?[1]",
    ],
    [
      "a countdown while a question is open",
      js(`${rl} let left = 30; const timer = setInterval(() => --left || process.exit(), 1000);
          rl.question("n?", () => { console.log("in time"); clearInterval(timer); rl.close(); });`),
      "n?[1]in time",
    ],
    [
      "a pause and a time limit around a listener",
      js(`process.stdin.on("data", () => { console.log("in time"); process.exit(); });
          setTimeout(() => { console.log("Guess!"); setTimeout(process.exit, 30_000); }, 9000);`),
      "Guess!\n[1]in time",
    ],
    [
      "Python's pauses",
      py(
        "import select, signal, subprocess, threading, time",
        "from datetime import datetime, timedelta",
        "start = time.time()",
        "threading.Event().wait(10); select.select([], [], [], 10)",
        'signal.signal(signal.SIGALRM, lambda *_: print("ring", end=" ")); signal.alarm(10); signal.pause()',
        'subprocess.run(["sleep", "60"]); subprocess.run("cls", shell=True, check=True)',
        "end = datetime.now() + timedelta(seconds=10)",
        "while datetime.now() < end: pass",
        "print(round(time.time() - start), isinstance(datetime.min, datetime))",
      ),
      "ring 40 True",
    ],
    [
      "Python's threads",
      py(
        "import os, threading, time",
        "def limit(): time.sleep(300); os._exit(1)",
        "threading.Thread(target=limit, daemon=True).start()",
        'pause = threading.Timer(20, print, ["ready"]); pause.start(); pause.join()',
        "timer = threading.Timer(5, os._exit, [1]); timer.start()",
        "print(input()); timer.cancel()",
        'threading.Timer(20, print, ["bye"]).start()',
      ),
      "ready\n[1]1\nbye",
    ],
  ]);
});

describe("the player has a name", () => {
  shows([
    [
      "in C",
      c(
        "unistd.h pwd.h stdlib.h windows.h lmcons.h",
        `char name[UNLEN]; DWORD size = UNLEN; GetUserName(name, &size);
         printf("%s %s %s %s\\n", getlogin(), getpwuid(getuid())->pw_name, getenv("USERNAME"), name); system("whoami");`,
      ),
      "student student student student\nstudent",
    ],
    ["in Node", js('console.log(require("os").userInfo().username, process.env.USER)'), "student student"],
    [
      "in Python",
      py("import getpass, os, pwd", "print(getpass.getuser(), os.getlogin(), pwd.getpwuid(os.getuid()).pw_name)"),
      "student student student",
    ],
  ]);
});

describe("a later standard, or an earlier one, is graded", () => {
  shows([
    [
      "C23",
      c("", `constexpr int top = 1'000; auto half = top / 2.5; int *p = nullptr; printf("%g", p ? 0 : half);`),
      "400",
    ],
    [
      "C++23",
      cpp(
        "string utility",
        'enum class E { a = 7 }; std::cout << std::string("ab").contains("b") << std::to_underlying(E::a);',
      ),
      "17",
    ],
    ["C++14", cpp("", "std::cout << size;", "using namespace std; int size = 3;"), "3"],
    [
      "using in JavaScript",
      js(`{ ${rl.replace("const", "using")} rl.on("close", () => console.log("closed")); }`),
      "closed",
    ],
    [
      "Node 22's functions",
      js(
        "const { promise, resolve } = Promise.withResolvers(); promise.then(console.log); resolve(Object.groupBy([1, 2, 3], (n) => n % 2)[1].join())",
      ),
      "1,3",
    ],
    [
      "Python 3.12",
      {
        ...py(
          "from words import first",
          "type Pair[T] = tuple[T, Later]",
          'print(f"{first({"a": 1})!r:>4} {{{"\\n".join(f"{n:0{2}}" for n in [1])}}} {',
          "  1 + 1  # two",
          '}" f\'{"x"} {1 + 1 = }\')',
        ),
        "words.py": "def first[T](items: dict[T, int]) -> T:\n  return next(iter(items))",
      },
      "'a' {01} 2x 1 + 1 = 2",
    ],
  ]);
});

describe("modules and packages", () => {
  const levels = '["Easy", new inquirer.Separator(), { name: "Hard", value: 500 }]';
  shows([
    [
      "require of an ES module that imports another",
      {
        ...js('console.log("a"); const b = require("./b.mjs"); console.log(b.default, b === require("./b.mjs"))'),
        "b.mjs": 'import { n } from "./c.js"; console.log("b"); export default n;',
        "c.js": "export const n = 3;",
      },
      "a\nb\n3 true",
    ],
    [
      "getBuiltinModule",
      js('process.getBuiltinModule("node:timers").setTimeout(console.log, 9e6, process.getBuiltinModule("chalk"))'),
      "undefined",
    ],
    [
      "chalk and its kin",
      js(`import chalk, { Chalk } from "chalk"; import pc from "picocolors"; import kleur from "kleur"; import "colors";
          console.log(chalk.hex("#f80").bold("a", 1), new Chalk({ level: 3 }).red\`b\${2}\`, pc.green("c"), kleur.bold().red("d"), "e".red.bold);`),
      "a 1 b2 c d e",
    ],
    [
      "colorama and termcolor",
      py(
        "from colorama import Back, Fore, init",
        "from termcolor import cprint",
        "init(autoreset=True)",
        'print(Fore.LIGHTRED_EX + Back.BLUE + "a"); cprint("b", "red", end="!")',
      ),
      "a\nb!",
    ],
    [
      "inquirer",
      js(`import inquirer from "inquirer";
          console.log(await inquirer.prompt([
            { type: "list", name: "top", message: "Level", choices: ${levels} },
            { name: "n", message: ({ top }) => "Up to " + top, filter: Number, validate: (n) => n > 0 || "A number" },
            { type: "confirm", name: "again", message: "Again?" },
            { name: "never", when: ({ again }) => again },
          ]));`),
      "? Level\n  1) Easy\n  2) Hard\n  Answer: [2]? Up to 500 [x]>> A number\n? Up to 500 [7]? Again? (Y/n) [n]{ top: 500, n: 7, again: false }",
    ],
    [
      "@inquirer/prompts",
      js(`import { number, select } from "@inquirer/prompts";
          console.log(await select({ message: "Level", choices: ["1. Easy", "2. Hard"] }), await number({ message: "n", max: 9 }));`),
      "? Level\n  1. Easy\n  2. Hard\n  Answer: [hard]? n [3]2. Hard 3",
    ],
    [
      "Python's inquirer",
      py(
        "import inquirer",
        'print(inquirer.prompt([inquirer.List("top", "Level", [("Easy", 50), ("Hard", 500)]), inquirer.Text("n", "To {top}")]))',
      ),
      "[?] Level:\n  1) Easy\n  2) Hard\n  Answer: [2][?] To 500: [7]{'top': 500, 'n': '7'}",
    ],
    [
      "a notebook, with Jupyter's own commands",
      notebook(
        "!pip install colorama\nfrom IPython.display import clear_output",
        "%%bash\necho no",
        ["%%time\n", "n = (7\n", "  % 4)\n", "clear_output()"],
        'print(n, """\n!kept""")',
      ),
      "3 \n!kept",
    ],
    [
      "a module of one's own with the name of one of Python's",
      { ...py("import string", "print(string.HELLO)"), "string.py": 'HELLO = "hello"' },
      "hello",
    ],
  ]);
});

test.each([
  [{ "random.py": "from random import randint" }, /random\.py/],
  [{ "random.py": "from random import *\nrandint(1, 2)" }, /random\.py/],
  [{ ...py("import random", "random.choice([1])"), "random.py": "" }, /random\.py/],
  [{ "secrets.py": "import secrets\nsecrets.randbelow(9)" }, /secrets\.py/],
  [{ "colorama.py": "from colorama import Fore" }, /colorama\.py/],
  [{ ...py("import string", "string.helo"), "string.py": "hello = 1" }, /^AttributeError(?!.*hides)/m],
  [py("from colorama import Fore", "Fore.ORANGE"), /ORANGE/],
  [py("import time", "time.sleep(-1)"), /ValueError/],
  [py('n = f"{"a"}{', '1}"', "1 / 0"), /line 3/],
  [js('require("chalk").orange("a")'), /orange is not a function/],
  [js("setTimeout(console.log(), 1000)"), /Leave out the \(\)/],
  [js('require("crypto").randomInt(5, 5)'), /ERR_OUT_OF_RANGE/],
  [{ "game.mjs": 'require("readline")' }, /Use import/],
  [{ "game.mjs": "guess = 1" }, /guess is not defined/],
  [{ ...js('require("./a.mjs")'), "a.mjs": "export const a = await 1;" }, /ERR_REQUIRE_ASYNC_MODULE/],
  [{ ...js('require("./a.mjs")'), "a.mjs": "export const a = null.a;" }, /TypeError/],
])("%j crashes, with its cause", async (files, cause) => {
  const { ending, errorOutput } = await play(files);
  const { errors } = languages[Object.keys(files)[0].endsWith(".py") ? "py" : "js"];
  expect(ending.kind).toBe("crashed");
  expect(errorOutput + render(explain(errorOutput, errors) ?? "", "en")).toMatch(cause);
});
