import fc from "fast-check";
import stringWidth from "string-width";
import stripAnsi from "strip-ansi";
import { describe, expect, test } from "vitest";
import { renderTerminal } from "../src/reports/terminal/index.ts";
import { check, graded, phase, resultOf, ungraded, wrongReply } from "./support/sample-results.ts";

const plain = { colour: false, width: 80 };
const first = phase(1, "ask", [check("ask.reads")]);
const withReply = (fields = {}) => graded("game.c", [first, phase(2, "reply", [{ ...wrongReply, ...fields }])]);
const show = (submission, fields) => renderTerminal(resultOf([submission], fields), plain);

describe("one student", () => {
  test("shows the phases, then the first failure in full", () => {
    expect(show(withReply())).toBe(`game.c: course sample

  1  Phase ask     5/5  pass
  2  Phase reply   0/5  FAIL
  Total           5/10

Start with phase 2: Phase reply
Not yet: title of reply.low (reply.low)

The game, with what was typed in [[ ]]:
  | Guess: [[50]]
  | Too high!
  | Guess:
  Then the program waited for more input.

Expected: Too low!
Printed:  Too high!

What was seen:
  The guess 50 was called too high.

Likely cause:
  The two replies are swapped.

Next step:
  Swap them back.

See it for yourself:
  hilo play game.c --guesses 50
`);
  });

  test("colour adds nothing but colour", () => {
    const coloured = renderTerminal(resultOf([withReply()]), { colour: true, width: 80 });
    expect(coloured).toContain("\u001b[");
    expect(stripAnsi(coloured)).toBe(show(withReply()));
  });

  test("a long game loses its middle and keeps both ends", () => {
    const turns = Array.from({ length: 100 }, (_, index) => ({ output: "Guess: ", input: String(index + 1) }));
    const report = show(withReply({ game: { turns, ending: "crashed" } }));
    expect(report).toMatch(/\[\[1]].*\.\.\. 74 lines left out \.\.\..*\[\[100]]\n {2}Then the program crashed/s);
    expect(report).not.toContain("[[50]]");
  });

  test("endless output keeps the input that set it off", () => {
    const turns = [{ output: `${"Menu\n".repeat(30)}Guess: `, input: "abc" }, { output: "Again!\n".repeat(500) }];
    const report = show(withReply({ game: { turns, ending: "endless-output" } }));
    expect(report).toMatch(/\[\[abc]]\n( {2}\| Again!\n){8} {2}\.\.\.\n {2}The program kept printing/);
  });

  test("a compiler's long sentence is wrapped between words, and a line of source is not", () => {
    const [sentence, source] = [`game.js:1: ${"error ".repeat(20)}end`, `let a = ${"1 + ".repeat(30)};`];
    const report = show(ungraded("game.js", "build-failed", { toolOutput: `${sentence}\n${source}\n    ^` }));
    expect(report.split("\n").filter((line) => line.length > 80)).toEqual([`  | ${source}`]);
    expect(report.replaceAll("\n  : ", " ")).toContain(sentence);
  });

  test("a long list of errors is not cut in the middle of one", () => {
    const error = (line) => `game.c:${line}:1: error: no\n   ${line} | x\n      | ^\n      | ;\n`;
    const toolOutput = [10, 20, 30, 40, 50, 60, 70, 80].map(error).join("");
    expect(show(ungraded("game.c", "build-failed", { toolOutput }))).toMatch(/left out \.\.\.\n {2}\| game\.c:80/);
  });

  test("advice keeps its trace back until the required phases pass", () => {
    const letters = check("ask.letters", { kind: "advice", status: "fail", game: wrongReply.game, toolOutput: "Oops" });
    const ask = phase(1, "ask", [check("ask.reads"), letters]);
    expect(show(graded("game.c", [ask, phase(2, "reply", [wrongReply])]))).not.toContain("Oops");
    expect(show(graded("game.c", [ask, phase(2, "reply", [wrongReply], { optional: true })]))).toMatch(
      /To go further, try phase 2.*Oops/s,
    );
  });

  test("expected and printed lines are never shortened", () => {
    const long = "0123456789".repeat(300);
    const joined = show(withReply({ expected: `a${long}z`, printed: `b${long}y` })).replaceAll("\n  : ", "");
    expect(joined).toContain(`a${long}z`);
    expect(joined).toContain(`b${long}y`);
  });

  test("a compile error shows the compiler's words once, above their meaning", () => {
    const problem = { toolOutput: "game.c:3:9: error: expected ';'", explanation: "A semicolon is missing." };
    const report = show(ungraded("game.c", "build-failed", problem));
    expect(report.split(problem.toolOutput)).toHaveLength(2);
    expect(report.indexOf(problem.explanation)).toBeGreaterThan(report.indexOf(problem.toolOutput));
  });

  test("a null score is not shown as a zero, and the candidates are named", () => {
    const report = show(ungraded("folder", "ambiguous", { candidates: ["one.c", "two.c"] }));
    expect(report).toMatch(/neither a zero nor a pass.*one\.c.*two\.c/s);
    expect(report).not.toMatch(/\d\/\d/);
  });

  test("advice, doubts and overrides follow a pass", () => {
    const checks = [
      check("ask.letters", { kind: "advice", status: "fail", message: "Letters crash it." }),
      check("ask.words", { review: true, message: "The words are unknown." }),
      check("ask.reads", { status: "fail", points: 5, override: { reason: "appeal", originalPoints: 0 } }),
    ];
    expect(show(graded("game.c", [phase(1, "ask", checks)]))).toMatch(
      /passes.*Advice.*Letters crash it.*look at.*words are unknown.*from 0 to 5: appeal/s,
    );
  });

  test("Arabic replaces every English heading, and leaves the game as it is", () => {
    const report = show(withReply(), { locale: "ar" });
    expect(report).not.toMatch(/Expected|Printed|Likely|Next step|Total|FAIL|Then the/);
    expect(report).toContain("المتوقع:\n  | Too low!");
  });
});

describe("a class", () => {
  const eight = Array.from({ length: 8 }, (_, index) => phase(index + 1, `p${index}`, [check(`p${index}.a`)]));

  test("is a table, followed by what needs review", () => {
    const students = [withReply(), ungraded("broken", "build-failed"), ungraded("unsure", "ambiguous")];
    expect(renderTerminal(resultOf(students), plain)).toMatch(
      /game\.c +5 +0\* +5\nbroken +did not build +0\nunsure +ambiguous +-\n.*Average score: 2\.5.*Needs review:\n {2}- broken: .*unsure: /s,
    );
  });

  test("says once what holds up several students", () => {
    const students = ["a", "b", "c"].map((id) => ungraded(id, "error", { message: id === "b" ? "Full." : "No gcc." }));
    expect(renderTerminal(resultOf(students), plain)).toContain("Needs review:\n  - a; c: No gcc.\n  - b: Full.\n");
  });

  test("of one student is still a table", () => {
    expect(renderTerminal(resultOf([withReply()]), { ...plain, isClass: true })).toContain("1 submission\n");
  });

  test("keeps its columns and its width, whatever the names", () => {
    const name = fc.string({
      unit: fc.constantFrom(..."abc-山田طالبé😀", "ل\u064e", "e\u0301"),
      minLength: 1,
      maxLength: 90,
    });
    fc.assert(
      fc.property(fc.array(name, { minLength: 2, maxLength: 5 }), (names) => {
        const lines = renderTerminal(resultOf(names.map((id) => graded(id, eight))), plain).split("\n");
        // string-width counts the marks that keep a row left to right as it should: as nothing.
        const rows = lines.filter((line) => /( +5){8} +40$/.test(line)).map((line) => stringWidth(line));
        expect(rows).toEqual(Array(names.length + 1).fill(rows[0]));
        expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});
