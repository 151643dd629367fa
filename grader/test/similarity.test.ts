import fc from "fast-check";
import { expect, test } from "vitest";
import { findSimilarPairs } from "../src/classroom/similarity/index.ts";
import { graded } from "./support/sample-results.ts";

const operator = fc.constantFrom("+", "-", "*", "/", "%", "<", ">", "==", "&", "|");
const operand = fc.constantFrom("a", "1", "f(a)", "b[a]", "(a - 1)");
const statement = fc.tuple(operand, operator, operand, operator, operand).map((parts) => `a = ${parts.join(" ")}`);

/** Statements that all the languages share, different for each seed. */
const work = (seed, count = 20) => fc.sample(statement, { seed, numRuns: count, unbiased: true });
const textOf = (lines, language = "c") =>
  language === "py"
    ? lines.join("\n")
    : `${language.endsWith("s") ? "function" : "int"} main() {\n${lines.join(";\n")};\n}`;
const program = (id, lines, language = "c") =>
  graded(id, [], { language, sources: [{ path: `game.${language}`, text: textOf(lines, language) }] });
const names = (pairs) => pairs.map(({ left, right }) => `${left} ${right}`);

test.each([
  ["c", "cpp", "// mine"],
  ["ts", "js", "/* mine */"],
  ["py", "py", "# mine"],
  ["java", "java", "// mine"],
])("a copy of %s is found in %s, with new names, numbers and comments", async (language, other, comment) => {
  const disguised = work(1).map((line) => `${comment}\n${line.replaceAll("a", "total").replaceAll("1", "7")}`);
  const honest = [2, 3, 4].map((seed) => program(`honest-${seed}`, work(seed), language));
  const pairs = await findSimilarPairs(
    [program("a", work(1), language), program("b", disguised, other), ...honest],
    [],
  );
  expect(names(pairs)).toEqual(["a b"]);
  expect(pairs[0].similarity).toBeGreaterThan(0.9);
});

test("the matching lines are given on both sides", async () => {
  const [pair] = await findSimilarPairs([program("a", work(1)), program("b", [...work(2, 9), "a++", ...work(1)])], []);
  expect(pair.matches).toEqual([
    { left: { file: "game.c", lines: [2, 21] }, right: { file: "game.c", lines: [12, 31] } },
  ]);
});

test("a starter is not evidence", async () => {
  const both = [2, 3].map((seed) => program(`s${seed}`, [...work(1, 40), ...work(seed, 5)]));
  expect(await findSimilarPairs(both, [])).toHaveLength(1);
  expect(await findSimilarPairs(both, [{ path: "game.c", text: textOf(work(1, 40)) }])).toEqual([]);
});

test("what most of the class shares is not evidence, and hides no copy", async () => {
  const everyone = [2, 3, 4, 5, 6, 7, 7].map((seed, at) => program(`s${at}`, [...work(1, 40), ...work(seed, 10)]));
  expect(names(await findSimilarPairs(everyone, []))).toEqual(["s5 s6"]);
});

test("the order of the class makes no difference", async () => {
  const everyone = [1, 1, 1, 2, 2, 3, 4, 5].map((seed, at) => program(`s${at}`, work(seed)));
  const expected = await findSimilarPairs(everyone, []);
  expect(names(expected)).toEqual(["s0 s1", "s0 s2", "s1 s2", "s3 s4"]);
  const property = fc.asyncProperty(fc.shuffledSubarray(everyone, { minLength: everyone.length }), async (shuffled) => {
    expect(await findSimilarPairs(shuffled, [])).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 5 });
});

test("empty, broken and deeply nested programs cost the others nothing", async () => {
  const odd = [[], ["(".repeat(100_000)], ["\0 \ud800 '"]].map((lines, at) => program(`odd-${at}`, lines));
  const everyone = [...odd, graded("none", [], { sources: undefined }), program("x", work(1)), program("y", work(1))];
  expect(names(await findSimilarPairs(everyone, []))).toEqual(["x y"]);
});
