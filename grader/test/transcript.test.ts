import fc from "fast-check";
import { expect, test } from "vitest";
import { diffTranscript } from "../src/core/transcript/diff.ts";
import { formatTranscript } from "../src/core/transcript/format.ts";
import { parseTranscript } from "../src/core/transcript/parse.ts";
import { showDifference } from "../src/core/transcript/show-difference.ts";

const differs = (expected, printed, strict = false) =>
  diffTranscript([{ output: expected }], [{ output: printed }], { strict })?.kind;

test.each([
  ["Too low!", "  Too   low!  ", undefined, "spacing"],
  ["Too low!", "Welcome\nToo low!", undefined, "extra"],
  ["=====", "==========", undefined, "spacing"],
  ["Score: {{60}}", "Score: -5", undefined, undefined],
  ["Too low!{{ Try again.}}", "Too low!", undefined, undefined],
  ["Too low!", "too low!", "different", "different"],
  ["Too low!", "Too low", "different", "different"],
  ["Left: 6", "Left: 60", "different", "different"],
  ["Correct!", "InCorrect!", "different", "different"],
  ["one\ntwo", "two\none", "missing", "missing"],
])("%j against %j is %s, and %s under strict", (expected, printed, loosely, strictly) => {
  expect([differs(expected, printed), differs(expected, printed, true)]).toEqual([loosely, strictly]);
});

test("a line counts only in its own turn", () => {
  const turns = (first, second) => [{ output: first, input: "5" }, { output: second }];
  expect(diffTranscript(turns("", "Correct!"), turns("Correct!", ""), { strict: false })).toMatchObject({ turn: 1 });
});

test("a shown difference is always visible", () => {
  const line = fc.string({
    unit: fc.constantFrom(..."ao !.1", "\t", "\u00a0", "\u200b", "\u043e", "\u200f", "·", "\u0001"),
    maxLength: 6,
  });
  const asSeen = (text) =>
    text
      .replace(/[\p{C}]/gu, "")
      .replaceAll("\u043e", "o")
      .replace(/\s+/g, " ")
      .trim();
  fc.assert(
    fc.property(line, line, line, (start, one, other) => {
      fc.pre(one !== other);
      const { expected, printed } = showDifference(`Too ${start}${one}`, `Too ${start}${other}`);
      expect(asSeen(expected)).not.toBe(asSeen(printed));
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test("any session, written as a transcript, matches itself strictly", () => {
  const output = fc.string({ unit: fc.constantFrom(..."ab 1[]{}(*.", "\n", "[[", "{{", "---") });
  const turns = fc.array(fc.record({ output, input: fc.nat().map(String) }), { maxLength: 4 });
  fc.assert(
    fc.property(turns, (asked) => {
      const session = [...asked, { output: "Bye\n" }];
      const read = parseTranscript(formatTranscript({}, session), "game.txt").turns;
      expect(read.map(({ input }) => input)).toEqual(session.map(({ input }) => input));
      expect(diffTranscript(read, session, { strict: true })).toBeUndefined();
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a BOM and CRLF change nothing", () => {
  const text = "version: 1\n---\nGuess: [[5]]\nNo\n";
  expect(parseTranscript(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "a")).toEqual(parseTranscript(text, "a"));
});

test.each([
  ["Guess: ", "Correct!/n", "Correct!/n"],
  ["Guess: ", "Correct! Well done./nBye", "Correct! Well done./n"],
  ["Guess: 50", "Correct!\n", "Guess: 50"],
  ["Guess: (1 to 50) ", "Correct! Again? y/n\n", undefined],
  ["Guess: ", "Correct! Again (yes/no)?", undefined],
])("after %j and %j, the extra text that fails is %j", (prompt, reply, printed) => {
  const { turns } = parseTranscript("version: 1\n---\nGuess: [[50]]\nCorrect!\n", "a");
  const session = [{ output: prompt, input: "50" }, { output: reply }];
  expect(diffTranscript(turns, session, { strict: false })?.printed).toBe(printed);
});
