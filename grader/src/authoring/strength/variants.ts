// Inputs near the author's own, among which one may tell a mutant from the reference.
import { isMap, isOfType, type Value } from "../../core/dialogue/values.ts";
import type { InputList } from "../../grading/courses/simple/input-lists.ts";

/** What the reference's source and output suggest trying. */
export interface Hunches {
  numbers: readonly number[];
  words: readonly string[];
  /** Numbers that it printed for this list. Shifting an input by their distance to a constant reaches a total's edge. */
  results: readonly number[];
}

const token = /-?\d+(?:\.\d+)?|\p{L}+/gu;
const mostPlaces = 8;

/** The first of each sequence, then the second of each, and so on. */
export function inTurns<Item>(sequences: readonly (readonly Item[])[]): Item[] {
  const longest = Math.max(0, ...sequences.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) => sequences.flatMap((each) => each.slice(at, at + 1))).flat();
}

export function variantsOf(list: InputList, hunches: Hunches): InputList[] {
  const { call, input, lines, setup } = list;
  if (call) {
    const takes = setup.functions[call.function]?.takes ?? [];
    const others = call.with.map((value, at) =>
      otherValues(value, hunches)
        .filter((each) => isOfType(each, takes[at] ?? ""))
        .map((each) => call.with.with(at, each)),
    );
    return inTurns(others).map((values) => ({ ...list, call: { ...call, with: values } }));
  }
  const { args = [], files = [], writes = [] } = setup;
  const isFile = (word: string): boolean => writes.includes(word) || files.some(({ path }) => path === word);
  const withArgs = args.map((word, at) =>
    (isFile(word) ? [] : otherTexts(word, hunches)).map((other) => ({
      ...list,
      setup: { ...setup, args: args.with(at, other) },
    })),
  );
  const withInput =
    input === undefined
      ? otherTexts(lines.filter((line) => line !== null).join("\n"), hunches).map((text) => ({
          ...list,
          lines: [...text.split("\n"), ...(lines.includes(null) ? [null] : [])],
        }))
      : otherTexts(input.replace(/\n$/, ""), hunches).map((text) => ({ ...list, input: text && `${text}\n` }));
  return inTurns<InputList>([...withArgs, withInput]);
}

function otherTexts(text: string, hunches: Hunches): string[] {
  if (text === "") return [];
  const tokens = [...text.matchAll(token)];
  const numbers = tokens.map(([each]) => Number(each)).filter(Number.isFinite);
  const places =
    tokens.length > mostPlaces ? [...tokens.slice(0, mostPlaces / 2), ...tokens.slice(-mostPlaces / 2)] : tokens;
  const replaced = places.map(({ 0: old, index }) =>
    (/\d/.test(old) ? otherNumbers(Number(old), numbers, hunches).map(String) : otherWords(old, hunches)).map(
      (other) => text.slice(0, index) + other + text.slice(index + old.length),
    ),
  );
  const rearranged = otherOrders(text.split("\n")).map((each) => each.join("\n"));
  const negated = text.replace(/(?<![\d.-])\d/g, "-$&");
  return [...new Set(inTurns([...replaced, [...rearranged, negated]]))].filter((other) => other !== text);
}

function otherValues(value: Value, hunches: Hunches, neighbours: readonly number[] = []): Value[] {
  if (typeof value === "number") return [...otherNumbers(value, neighbours, hunches), value + 0.5];
  if (typeof value === "string") return ["", ...otherTexts(value, hunches), `${value} a`];
  if (typeof value === "boolean") return [!value];
  if (isMap(value)) {
    return inTurns(
      Object.entries(value).map(([key, each]) =>
        otherValues(each, hunches).map((other) => ({ ...value, [key]: other })),
      ),
    );
  }
  const items = value ?? [];
  const numbers = items.filter((each) => typeof each === "number");
  const changed = items
    .slice(0, mostPlaces)
    .map((each, at) => otherValues(each, hunches, numbers).map((other) => items.with(at, other)));
  return inTurns([otherOrders(items), ...changed]);
}

function otherNumbers(old: number, neighbours: readonly number[], { numbers, results }: Hunches): number[] {
  const edges = numbers.flatMap((each) => [each, each - 1, each + 1]);
  const shifted = numbers.flatMap((each) => results.slice(-2).map((result) => old + each - result));
  const all = inTurns([
    edges,
    [old + 1, old - 1, 0, 1, -old, 2 * old + 1, 10 * old],
    neighbours.slice(0, mostPlaces),
    shifted,
  ]);
  const plain = all
    .map((each) => Number(each.toFixed(6)) + 0)
    .filter((each) => Number.isInteger(each) || !neighbours.every(Number.isInteger));
  return [...new Set(plain)].filter((each) => each !== old);
}

const otherWords = (old: string, { words }: Hunches): string[] =>
  [
    ...words,
    old.toUpperCase(),
    old.toLowerCase(),
    old + old,
    old + old.slice(-1).repeat(2),
    old.slice(0, 1),
    [...old].reverse().join(""),
  ].filter((each) => each !== old);

const otherOrders = <Item>(items: readonly Item[]): Item[][] => [
  items.toReversed(),
  [...items, ...items.slice(-1)],
  items.slice(0, -1),
  items.slice(0, 1),
  [...items, ...items],
  [],
];
