import { expect, onTestFinished, test, vi } from "vitest";
import { defineCourse, fail, pass, typing } from "../src/core/api.ts";
import { gradeText } from "./support/index.ts";
import { need } from "./support/tools.ts";

const greets = {
  id: "hello.greets",
  kind: "behaviour",
  points: 1,
  title: "It greets",
  async run({ program }) {
    const session = await program.play({ draws: [], run: 0 }, typing([]));
    return session.turns[0].output === "مرحبا\n" ? pass() : fail("No greeting.", { evidence: { session } });
  },
};
const phase = { id: "hello", title: "Hello", folder: import.meta.dirname, checks: [greets] };
const course = defineCourse({ id: "hello", title: "Hello", file: "game", points: 1, phases: [phase] });

const c = '#include <stdio.h>\nint main(void) { puts("مرحبا"); }\n';
const python = 'print("مرحبا")\n';
const script = 'console.log("مرحبا");\n';
const asWindowsSavesIt = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

test.each([
  ["any name and letter case", { "My Guessing GAME.PY": python }],
  ["game.c.txt", { "game.c.txt": c }],
  ["a BOM and CRLF in C", { "game.c": asWindowsSavesIt(c) }],
  ["a BOM and CRLF in Python", { "game.py": asWindowsSavesIt(python) }],
  ["spaces and Arabic in the path", { "واجب 1/لعبة التخمين.c": c }],
  ["a name that looks like an option", { "-o.ts": script }],
  ["a built program beside the source", { "game.c": c, game: "\x7fELF\0\0", "game.exe": "MZ\0\0" }],
  ["node_modules and a compiled copy", { "main.ts": script, "main.js": "old();", "node_modules/a/index.js": script }],
  ["a broken draft beside the course's file", { "game.c": c, "draft.c": "int main() { oops }" }],
  [
    "several files",
    {
      "main.c": '#include "Say.h"\nint main(void) { say(); }',
      "say.h": "void say(void);",
      "say.c": c.replace("int main", "void say"),
    },
  ],
])("%s", async (_, files) => {
  expect(await gradeText(course, files)).toMatchObject({ status: "graded", score: 1 });
});

test("two programs are ambiguous, with both named and no mark", async () => {
  const result = await gradeText(course, { "first.c": c, "second.py": python });
  expect(result).toMatchObject({ status: "ambiguous", score: null });
  expect(result.problem.message).toMatch(/first\.c, second\.py/);
});

test.each([
  ["Word", { "game.docx": "PK\x03\x04" }],
  ["UTF-16", { "game.c": Buffer.from(`\uFEFF${c}`, "utf16le") }],
  ["Python 2", { "game.py": 'print "hello"\n' }],
])("%s is named as the cause", async (cause, files) => {
  expect(JSON.stringify((await gradeText(course, files)).problem)).toContain(cause);
});

const inMain = (body, header = "stdio.h") => `#include <${header}>\nint main() {\n${body}\n}\n`;

function useCompilers(CC, CXX) {
  need(CC);
  vi.stubEnv("CC", CC);
  vi.stubEnv("CXX", CXX);
  onTestFinished(() => vi.unstubAllEnvs());
}

for (const [CC, CXX] of [
  ["gcc", "g++"],
  ["clang", "clang++"],
]) {
  test.each([
    ["game.c", inMain("int a = 1\nreturn a;"), /semicolon|;/],
    ["game.c", inMain("return secrt;"), /secrt/],
    ["game.c", inMain('prinft("a");'), /prinft/],
    ["game.c", inMain("if (1) {"), /brace|}/],
    ["game.c", inMain("puts(“a”);"), /quot/],
    ["game.c", inMain("", "studio.h"), /studio\.h/],
    ["game.cpp", inMain("int a; std::cin << a;", "iostream"), /arrows/],
  ])(`${CC} explains an error in %s: %j`, async (file, text, explanation) => {
    useCompilers(CC, CXX);
    const { status, score, problem } = await gradeText(course, { [file]: text });
    expect([status, score]).toEqual(["build-failed", 0]);
    expect(problem.explanation).toMatch(explanation);
    expect(problem.toolOutput).not.toMatch(/hilo-|\/usr\/|candidate/);
  });

  test(`${CC} takes implicit int and implicit declarations`, async () => {
    useCompilers(CC, CXX);
    expect((await gradeText(course, { "game.c": 'main() { say(); }\nsay() { puts("مرحبا"); }' })).score).toBe(1);
  });
}

test.each([
  ["game.py", "if True\n  pass", /colon/],
  ["game.py", "if True:\npass", /indent|spaces/i],
  ["game.py", 'print("a" + 1)', /text/i],
  ["game.py", 'guess = raw_input("Guess: ")', /Python 2/],
  ["game.js", "const a = 1; a = 2;", /const/],
  ["game.js", 'alert("a");', /web pages/],
  ["game.ts", 'console.log("a";', /bracket|\)/],
  ["game.c", inMain('sscanf("1", "%d", 0);'), /memory/],
])("an error in %s is explained: %j", async (file, text, explanation) => {
  const { problem, phases } = await gradeText(course, { [file]: text });
  expect((problem ?? phases[0].checks[0]).explanation).toMatch(explanation);
});

test.each([
  ["a missing compiler", { "game.c": c }, "no-such-compiler"],
  ["a missing package", { "game.js": 'require("figlet");' }, "figlet"],
])("%s is named, and is no zero", async (_, files, name) => {
  useCompilers("no-such-compiler", "");
  const result = await gradeText(course, files);
  expect(result).toMatchObject({ status: "error", score: null });
  expect(result.problem.message).toContain(name);
});

test.each([
  ["game.cpp", inMain('std::println("مرحبا");', "print"), /print.*GCC 14/],
  ["game.cpp", inMain('std::cout << std::format("{}\\n", "مرحبا");', "iostream>\n#include <format"), /format.*GCC 13/],
  ["game.c", inMain('constexpr int one = 1; switch (1) { case one: puts("مرحبا"); }'), /constexpr.*GCC 13/],
  ["game.py", `from typing import override\n${python}`, /override.*Python 3\.12.*has Python 3/],
  ["game.py", `import copy\ncopy.replace\n${python}`, /replace.*Python 3\.13/],
  ["game.py", `greeting = t"hello"\n${python}`, /Python 3\.14/],
  ["game.py", `try: pass\nexcept ValueError, EOFError: pass\n${python}`, /Python 3\.14/],
  ["game.js", `new Set().union(new Set()); ${script}`, /union.*Node 22.*has Node 2/],
  ["game.ts", `(async () => { await Array.fromAsync([]); ${script} })().catch(console.error);`, /fromAsync.*Node 22/],
])("what is newer than the tool is graded, or has its version named: %s %j", async (file, text, version) => {
  const result = await gradeText(course, { [file]: text });
  if (result.status === "graded") expect(result.score).toBe(1);
  else expect(result).toMatchObject({ score: null, problem: { message: expect.stringMatching(version) } });
});

test.each([
  ["game.c", inMain("int *p = nullptr;\nreturn 0\n"), 4],
  ["game.cpp", inMain('std::string().contains("a");\nnone();', "string"), 4],
  ["game.py", "type Guess = int\nif True\n  pass", 2],
  ["game.py", 'print(f"Too {low")\nprint("a")', 1],
  ["game.py", 'print(f"{1 +}")', 1],
])("a mistake beside newer syntax is still the student's: %s %j", async (file, text, line) => {
  const { status, problem } = await gradeText(course, { [file]: text });
  expect({ status, line: problem.line }).toEqual({ status: "build-failed", line });
});

const padding = `# ${"=".repeat(600_000)}\n`;
const notebookOf = (cell, language = "python") =>
  JSON.stringify({ cells: [{ cell_type: "code", source: python, ...cell }], metadata: { kernelspec: { language } } });

test.each([
  ["a large file", { "game.py": python + padding }, /500 KB/],
  ["a large file with a module", { "main.py": `import words\n${padding}`, "words.py": python }, /main\.py.*500 KB/],
  ["another system's library", { "game.c": inMain("", "mmsystem.h") }, /mmsystem\.h/],
  ["another language", { "src/Game.rs": "fn main() {}", "run.sh": "", "notes.docx": "PK" }, /Game\.rs.*Rust/],
  ["a notebook in another language", { "game.ipynb": notebookOf({}, "R") }, /written in R,/],
  ["half a notebook", { "game.ipynb": notebookOf({}).slice(0, 30) }, /Jupyter/],
])("%s is our limit, and no zero", async (_, files, message) => {
  const result = await gradeText(course, files);
  expect(result).toMatchObject({ status: "error", score: null, problem: { message: expect.stringMatching(message) } });
});

test.each([
  ["its saved output is large", { "Untitled1.ipynb": notebookOf({ outputs: [padding] }) }],
  ["a script lies beside it", { "draft.ipynb": notebookOf({ source: "print()" }), "mine.py": python }],
])("a notebook costs nothing where %s", async (_, files) => {
  expect(await gradeText(course, files)).toMatchObject({ status: "graded", score: 1 });
});
