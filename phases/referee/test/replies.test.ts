import fc from "fast-check";
import { expect, test } from "vitest";
import { claimsLoss, claimsWin, closenessIn } from "../src/words/claims.ts";
import { sidesIn, withoutOtherComparisons } from "../src/words/direction.ts";

/** The reply to a low guess, and to a high one. */
const replyPairs = [
  ["Too low! Try again.", "Too high! Try again."],
  ["Higher!", "Lower!"],
  ["Your guess is lower", "Your guess is higher"],
  ["The number is greater than 40", "The number is less than 40"],
  ["Too small, try a bigger one", "Too big, try a smaller one"],
  ["Not high enough", "Not low enough"],
  ["You were below the number", "You were above the number"],
  ["Smaller than it should be", "Bigger than it should be"],
  ["That is smaller than the correct number", "That is larger than the correct number"],
  ["The correct guess is higher", "The correct guess is lower"],
  ["You got it wrong, go up", "You got it wrong, go down"],
  ["Too low! Low: 41 High: 100", "Too high! Low: 1 High: 39"],
  ["Too low! It is in the lower half.", "Too high! It is in the higher half."],
  ["Think big", "Think small"],
  ["الرقم أكبر", "الرقم أصغر"],
  ["أقل من الرقم", "أكبر من الرقم"],
  ["الرقم السري أكبر من الرقم الذي أدخلته", "الرقم السري أصغر من الرقم الذي أدخلته"],
];

test.each(replyPairs)("%j answers a low guess and %j a high one", (low, high) => {
  expect([sidesIn(low), sidesIn(high)]).toEqual([["low"], ["high"]]);
  expect([low, high].filter(claimsWin)).toEqual([]);
});

test("letter case, decoration and a countdown leave the side as it is", () => {
  const before = fc.constantFrom("", "❌ ", "  >> ", "Wrong!\n", "Sorry, that is not correct. ");
  const after = fc.constantFrom("", " 📉", "\nAttempts remaining: 3", "\nYou have 2 more tries.", "\nHigh score: 90");
  fc.assert(
    fc.property(fc.constantFrom(...replyPairs), fc.nat(1), before, after, fc.boolean(), (pair, at, a, b, shouts) => {
      const reply = a + pair[at] + b;
      expect(sidesIn(shouts ? reply.toUpperCase() : reply)).toEqual([["low", "high"][at]]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each(["I will say if you are too low or too high.", "Neither too low nor too high", "Game over", "One more try"])(
  "%j gives no side",
  (text) => expect(sidesIn(text)).toEqual([]),
);

test("a comparison with another number than the guess is a hint", () => {
  const reply = "Too low! The number is less than 50.";
  expect(sidesIn(withoutOtherComparisons(reply, 11))).toEqual(["low"]);
  expect(sidesIn(withoutOtherComparisons(reply, 50))).toEqual(["high", "low"]);
});

test.each([
  ["Correct!", "win"],
  ["You guessed in 3 attempts", "win"],
  ["Result         : You guessed it!", "win"],
  ["إجابة صحيحة", "win"],
  ["Won: yes", "win"],
  ["Won ....... no", "loss"],
  ["Success rate: 0%", "neither"],
  ["Maybe you win next time!", "neither"],
  ["Correct No: 73", "neither"],
  ["You lost a life", "neither"],
  ["Incorrect!", "neither"],
  ["You guessed 40.", "neither"],
  ["The correct number was 73", "neither"],
  ["Winner: computer", "neither"],
  ["إجابة غير صحيحة", "neither"],
  ["Out of attempts", "loss"],
  ["You weren't able to guess the correct number", "loss"],
  ["لقد خسرت", "loss"],
])("%j claims: %s", (text, claim) => {
  expect([claimsWin(text), claimsLoss(text)]).toEqual([claim === "win", claim === "loss"]);
});

test.each([
  ["You're very close!", "very close"],
  ["Too low, but warm.", "warm"],
  ["Within 5 of my number!", "within 5"],
  ["Not even close.", ""],
])("the closeness in %j is %j", (text, words) => expect(closenessIn(text)).toBe(words));
