import fc from "fast-check";
import { expect, test } from "vitest";
import { readQuestion } from "../src/words/questions.ts";

test.each([
  ["Enter your guess: ", "guess"],
  ["Easy mode: guess between 1 and 50\nEnter your guess: ", "guess"],
  ["Enter your guess (max 100): ", "guess"],
  ["Name a number: ", "unknown"],
  ["What is your name? ", "name"],
  ["Press Enter to start...", "pause"],
  ["Lowest number? ", "lowest"],
  ["What is the highest number to guess? ", "highest"],
  ["Enter the range (e.g. 1 100): ", "bounds"],
  ["Lower and upper bound, separated by a space: ", "bounds"],
  ["1. Easy\n2. Medium\n3. Hard\nEnter your guess: ", "guess"],
  ["There is an easy and a hard level.\nPress Enter to start", "pause"],
  ["How many attempts do you want? ", "attempts"],
])("%j asks for: %s", (output, kind) => expect(readQuestion(output).kind).toBe(kind));

test.each([
  ["Do you want to play again? (y/n): ", "y", "n"],
  ["Play again? (yes/no) ", "yes", "no"],
  ["Do you want to play again? (1 for Yes, 0 for No): ", "1", "0"],
  ["Again? yes = 1, no = 2: ", "1", "2"],
  ["Another round?\n 1. Yes\n 2. No\nEnter choice: ", "1", "2"],
  ["Tekrar? (e/h): ", "e", "h"],
  ["Do you want to quit? (y/n) ", "n", "y"],
])("%j goes on with %j and ends with %j", (output, yes, no) => {
  expect(readQuestion(output)).toMatchObject({ kind: "yes-no", yes, no });
});

test.each([
  ["1. Play\n2. Quit\n> ", "1", "2"],
  ["Press Enter to play again or q to quit: ", "", "q"],
  ["Press 'q' to quit or any other key to continue:\n", "y", "q"],
])("%j plays with %j and quits with %j", (output, play, quit) => {
  expect(readQuestion(output)).toEqual({ kind: "menu", play, quit });
});

test.each([
  ["Difficulty (easy, medium, hard): ", ["easy", "medium", "hard"]],
  ["Choose a difficulty. Type 'easy' or 'hard': ", ["easy", "easy", "hard"]],
  ["Do you want easy, normal or hard? ", ["easy", "normal", "hard"]],
  ["1. Easy - guess 1 to 50\n2. Medium - guess 1 to 100\n3. Hard - guess 1 to 500\n", ["1", "2", "3"]],
  ["1. Easy\n2. Medium\n3. Hard\nPress Enter for medium: ", ["1", "2", "3"]],
  ["اضغط 1 للسهل، 2 للمتوسط، 3 للصعب: ", ["1", "2", "3"]],
  ["a) 1-50\nb) 1-100\nc) 1-500\n", ["a", "b", "c"]],
  ["Choose the top: 50, 100 or 500? ", ["50", "100", "500"]],
  ["(e)asy, (m)edium or (h)ard? ", ["e", "m", "h"]],
  ["اختر الصعوبة:\n١. سهل\n٢. متوسط\n٣. صعب\nاختيارك: ", ["1", "2", "3"]],
])("the levels of %j are %j", (output, answers) => expect(readQuestion(output)).toEqual({ kind: "level", answers }));

test("a listed level is chosen by the key beside it, in any order and layout", () => {
  const levels = ["Easy", "Medium", "Hard"];
  const layouts = fc.constantFrom("K. L", "K) L", "K.L", "[K] L", "K - L", "  K: L (1 - 50)", "K for L");
  const orders = fc.shuffledSubarray(levels, { minLength: 3 });
  fc.assert(
    fc.property(layouts, fc.constantFrom("123", "abc", "ABC"), orders, (layout, keys, order) => {
      const lines = order.map((level, at) => layout.replace("L", level).replace("K", keys[at]));
      const answers = levels.map((level) => keys[order.indexOf(level)]);
      expect(readQuestion(`${lines.join("\n")}\nChoice: `)).toEqual({ kind: "level", answers });
    }),
    { seed: 1, numRuns: 300 },
  );
});
