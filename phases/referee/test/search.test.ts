import fc from "fast-check";
import { expect, test } from "vitest";
import { Search } from "../src/reach/search.ts";

/** The reply of a game whose words mean nothing to anyone. */
const replyOf =
  (secret, { band, gives, refuses }) =>
  async (guess) => {
    const side = gives ? (guess < secret ? "aa" : "bb") : "cc";
    const miss = Math.abs(guess - secret) <= band ? "dd" : side;
    const output = guess === secret ? "ee" : refuses && (guess < 1 || guess > 100) ? "ff" : miss;
    const ending = guess === secret ? "finished" : "waiting";
    return { output, ending, shape: `${ending} ${output}`, tail: ending, drew: false };
  };

test("the secret is found with no words, whatever the hints and wherever the search starts", () => {
  const games = fc.record({ band: fc.constantFrom(0, 1, 5, 10), gives: fc.boolean(), refuses: fc.boolean() });
  const inRange = fc.integer({ min: 1, max: 100 });
  return fc.assert(
    fc.asyncProperty(inRange, inRange, games, async (secret, likely, game) => {
      expect(await new Search(replyOf(secret, game), [1, 100]).winner(likely, 1000, true)).toBe(secret);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a secret far above the range is found by halving", () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 101, max: 2 ** 30 }), async (secret) => {
      const search = new Search(replyOf(secret, { band: 0, gives: true }), [1, 100]);
      expect(await search.winner(73, 2 ** 31 - 1, false)).toBe(secret);
      expect(search.replies.size).toBeLessThan(60);
    }),
    { seed: 1, numRuns: 50 },
  ));
