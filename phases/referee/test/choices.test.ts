import fc from "fast-check";
import { expect, test } from "vitest";
import { lexiconFor } from "../src/lexicon/choose.ts";
import { levelKeysIn } from "../src/reach/answers.ts";
import { readChoices } from "../src/reach/choices.ts";

const english = lexiconFor("");
const levelKeys = (output) => readChoices(english, output).lists.map((list) => levelKeysIn(english, list));

test.each([
  ["Do you want to play again? (y/n): ", "y", "n"],
  ["Play again? (yes/no) ", "yes", "no"],
  ["Do you want to play again? (1 for Yes, 0 for No): ", "1", "0"],
  ["Again? yes = 1, no = 2: ", "1", "2"],
  ["Another round?\n 1. Yes\n 2. No\nEnter choice: ", "1", "2"],
  ["Do you want to quit? (y/n) ", "n", "y"],
  ["1. Play\n2. Quit\n> ", "1", "2"],
])("%j goes on with %j and ends with %j", (output, yes, no) => {
  const choices = readChoices(english, output);
  expect([choices.yes[0], choices.no[0]]).toEqual([yes, no]);
});

test.each([
  ["Difficulty (easy, medium, hard): ", ["easy", "medium", "hard"]],
  ["Choose a difficulty. Type 'easy' or 'hard': ", ["easy", "easy", "hard"]],
  ["1. Read this\n2. Have fun\n1. Easy\n2. Medium\n3. Hard\n", ["1", "2", "3"]],
  ["Level:\n1. Easy\n3. Hard\n2. Medium\n", ["1", "2", "3"]],
  ["a) 1-50\nb) 1-100\nc) 1-500\n", ["a", "b", "c"]],
  ["(e)asy, (m)edium or (h)ard? ", ["e", "m", "h"]],
])("among the keys that %j offers are %j", (output, keys) => expect(levelKeys(output)).toContainEqual(keys));

test("a listed level is chosen by the key beside it, in any order and layout", () => {
  const levels = ["Easy", "Medium", "Hard"];
  const layouts = fc.constantFrom("K. L", "K) L", "K.L", "[K] L", "K - L", "  K: L (1 - 50)");
  const orders = fc.shuffledSubarray(levels, { minLength: 3 });
  fc.assert(
    fc.property(layouts, fc.constantFrom("123", "abc", "ABC"), orders, (layout, keys, order) => {
      const lines = order.map((level, at) => layout.replace("L", level).replace("K", keys[at]));
      expect(levelKeys(`${lines.join("\n")}\nChoice: `)).toContainEqual(
        levels.map((level) => keys[order.indexOf(level)]),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
