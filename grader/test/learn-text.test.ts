import fc from "fast-check";
import stringWidth from "string-width";
import stripAnsi from "strip-ansi";
import { describe, expect, test } from "vitest";
import { forLanguage } from "../src/grading/courses/lesson-languages.ts";
import { forPhase } from "../src/grading/courses/lesson-phases.ts";
import { readChoice } from "../src/learn/choose-language.ts";
import { createConsole } from "../src/learn/console.ts";
import { layOut } from "../src/learn/frame.ts";
import { actionOf, keyHelp } from "../src/learn/keys.ts";
import { renderMarkdown } from "../src/learn/markdown.ts";
import { withLauncher } from "../src/learn/output.ts";

const look = { locale: "en", colour: false, width: 40 };

describe("a lesson", () => {
  const lesson = [
    "# Title\n\nFor all.",
    "### In C\n\nOnly C.\n\n```c\n### In Python\n# not a heading\n```\n\nStill C.",
    "### In TypeScript\n\nOnly TS.",
    "### In short\n\nFor all again.\n",
  ].join("\n\n");
  const parts = (text) => text.match(/For all( again)?|Only \w+|Still C/g);

  test.each([
    ["c", ["For all", "Only C", "Still C", "For all again"]],
    ["cpp", ["For all", "Only C", "Still C", "For all again"]],
    ["ts", ["For all", "Only TS", "For all again"]],
    ["js", ["For all", "Only TS", "For all again"]],
    ["py", ["For all", "Only C", "Still C", "Only TS", "For all again"]],
  ])("shows a student of %s their own part, or the nearest", (language, expected) => {
    expect(parts(forLanguage(lesson, language))).toEqual(expected);
    expect(parts(forLanguage(lesson.replaceAll("\n", "\r\n"), language))).toEqual(expected);
  });

  test("that phases share shows one phase's section, and puts a later one first", () => {
    const shared =
      "# T\n\n## Idea\n\n## Phase 1: A\n\n## Phase 2 (optional): B\n\n### In C\n\n## المرحلة 3: C\n\n## Check";
    const headings = (number) => forPhase(shared, number).replace(/#+ /g, "").split("\n\n");
    expect(headings(1)).toEqual(["T", "Idea", "Phase 1: A", "Check"]);
    expect(headings(2)).toEqual(["T", "Phase 2 (optional): B", "In C", "Idea", "Check"]);
    expect(headings(3)).toEqual(["T", "المرحلة 3: C", "Idea", "Check"]);
  });

  test("names commands as the student types them", () => {
    expect(withLauncher("Run `pnpm play`; install pnpm first.", "hilo")).toBe("Run `hilo play`; install pnpm first.");
  });

  test("is folded to the width, with code and its symbols left as written", () => {
    const code = 'if (a < b && c) printf("a line that is longer than forty columns");';
    const markdown = `Use \`a < b\` & **mind** the\nrest of "this" sentence, which is long.\n\n3. one\n4. two\n\n\`\`\`c\n${code}\n\`\`\``;
    expect(renderMarkdown(markdown, look)).toBe(
      `Use \`a < b\` & mind the rest of "this"\nsentence, which is long.\n\n3. one\n4. two\n\n    ${code}`,
    );
  });

  test("does not fold a line that the student is to copy", () => {
    expect(renderMarkdown("Below the draw, in main, ask `Your guess is: ` once.", look)).toBe(
      "Below the draw, in main, ask\n`Your guess is: ` once.",
    );
  });

  test("keeps a wide table within the width", () => {
    const lines = renderMarkdown(`| a | b |\n|---|---|\n| one | ${"word ".repeat(20)}|`, look).split("\n");
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(40);
    expect(lines.join(" ").match(/word/g)).toHaveLength(20);
  });
});

test("the screen fits any terminal exactly, and always ends with the keys", () => {
  const line = fc.array(fc.constantFrom("a", "word", " ", "\t", "語", "نص", "\u001b[1mbold\u001b[0m"), {
    size: "medium",
  });
  const text = fc.array(line.map((parts) => parts.join("")));
  const size = fc.record({ columns: fc.integer({ min: 20, max: 120 }), rows: fc.integer({ min: 1, max: 50 }) });
  const property = fc.property(text, text, size, fc.integer(), (header, body, size, top) => {
    const footer = keyHelp(false, { ...look, width: size.columns });
    const { rows } = layOut({ header, body: body.join("\n"), footer, rule: () => "-".repeat(200) }, size, top);
    expect(rows).toHaveLength(size.rows);
    expect(Math.max(...rows.map((row) => stringWidth(row.text)))).toBeLessThanOrEqual(size.columns);
    expect(rows.at(-1).text).toContain("q:quit");
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a command is folded where the terminal would fold it, however long its words are", () => {
  const word = fc.tuple(fc.constantFrom("a", "س", "数"), fc.integer({ min: 1, max: 100 }));
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 6 }), (words) => {
    const command = words.map(([letter, length]) => letter.repeat(length)).join(" ");
    const { rows } = layOut({ header: [], body: command, footer: [], rule: () => "" }, { columns: 40, rows: 40 }, 0);
    const folded = rows.filter(({ text }) => text !== "");
    expect(folded.map(({ text, isContinuation }) => (isContinuation ? text : `\n${text}`)).join("")).toBe(
      `\n${command}`,
    );
    for (const [at, { text }] of folded.slice(1).entries()) {
      expect(stringWidth(folded[at].text + text[0])).toBeGreaterThan(40);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  [{ name: "h", sequence: "H" }, "hint"],
  [{ sequence: "ض" }, "quit"],
  [{ name: "c", sequence: "\u0003", ctrl: true }, "quit"],
  [{ name: "n", sequence: "\u000e", ctrl: true }, undefined],
  [{ name: "down", sequence: "\u001b[B" }, "down"],
])("the key %j means %s", (key, action) => {
  expect(actionOf(key)).toBe(action);
});

test.each([
  ["2", "ts"],
  [" ٢ ", "ts"],
  ["1.", "c"],
  ["TypeScript", "ts"],
  ["c++", "cpp"],
  ["", undefined],
  ["3", undefined],
])("the answer %j chooses %s", (answer, language) => {
  expect(readChoice(answer, ["c", "ts"])).toBe(language);
});

test("a played program keeps its colours and no other terminal code, however its output is cut up", () => {
  const output = "\u001b[2J\u001b[31mred\u001b[0m\u001b]0;title\u0007\r\n\u001b[5Aup\nlast";
  const property = fc.property(fc.nat(output.length), fc.boolean(), (cut, colour) => {
    let shown = "";
    const terminal = createConsole(colour, (text) => {
      shown += text;
    });
    terminal.write(output.slice(0, cut));
    terminal.write(output.slice(cut));
    terminal.finish();
    const expected = "\u001b[31mred\u001b[0m\nup\nlast\n\u001b[0m";
    expect(shown).toBe(colour ? expected : stripAnsi(expected));
  });
  fc.assert(property, { seed: 1 });
});
