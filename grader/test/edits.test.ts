import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { applyEdit, describeEdit } from "../src/core/edits/edit.ts";
import { editsOf } from "../src/core/edits/index.ts";
import { readCode } from "../src/core/syntax/code.ts";
import { languageOf } from "../src/languages/index.ts";
import { parse } from "../src/runtime/native/grammars.ts";

const read = (path, text) => readCode({ path, text }, languageOf(path), parse);
const solution = (path) => readFileSync(join(import.meta.dirname, "../../solutions/08-report", path), "utf8");
const withoutBlankLines = (text) => text.replace(/^\s*\n/gm, "");

test.each(["game.c", "game.cpp", "game.js", "game.ts", "game.py"])(
  "%s: each edit gives another program, and its description gives the same one",
  async (path) => {
    const text = solution(path);
    const edits = editsOf(await read(path, text));
    expect(edits.length).toBeGreaterThan(300);
    expect(new Set([text, ...edits.map((edit) => applyEdit(text, edit))]).size).toBe(edits.length + 1);
    for (const edit of edits) {
      const described = describeEdit(text, edit).reduceRight((whole, { line, from, to }) => {
        const lines = whole.split("\n");
        return [
          ...lines.slice(0, line - 1),
          lines
            .slice(line - 1)
            .join("\n")
            .replace(from, () => to),
        ].join("\n");
      }, text);
      expect(withoutBlankLines(described)).toBe(withoutBlankLines(applyEdit(text, edit)));
    }
  },
);

test.each([
  ["a.c", "int main() { int a = 1; if (a > 2); { a = 3; } }", "if (a > 2) {"],
  ["a.c", 'int main() { int a = 1; scanf("%d", a); }', "&a"],
  ["a.cpp", "int main() { int a = 1; if (a = 2) return 1; }", "a == 2"],
  ["a.js", "const n = 0;\nn++;\n", "let n"],
  ["a.py", 'n = 1\nprint("é {n}")\n', 'print(f"é {n}")'],
])("%s: what is glaring in %j comes first", async (path, text, mended) => {
  const [first] = editsOf(await read(path, text));
  expect(applyEdit(text, first)).toContain(mended);
});

test("a file that is too long or too deeply nested is not edited", async () => {
  expect(await read("a.py", "x = 1\n".repeat(10_000))).toBeUndefined();
  expect(await read("a.js", `x = ${"(".repeat(3000)}1${")".repeat(3000)}`)).toBeUndefined();
});
