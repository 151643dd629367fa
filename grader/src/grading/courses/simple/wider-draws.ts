// Honest ways to pick one of n outcomes that begin by drawing from more than n.
import type { SourceFile } from "../../../core/result/types.ts";
import type { Roll } from "./rolls.ts";

/** The draws that give an outcome. Several do, and `where`, from 0 to 1, chooses among them. */
export type Widening = (roll: Roll, where: number) => Roll[];

const mostSizes = 12;
const largestSize = 2 ** 30;

/** The ways that the numbers written in a program suggest. Play must still confirm one. */
export function wideningsFor(code: readonly SourceFile[], outcomes: number): Widening[] {
  const text = code.map((file) => file.text).join("\n");
  const numbersAfter = (sign: string): number[] =>
    [...new Set(text.match(new RegExp(`(?<=${sign}\\s*)\\d[\\d_]*(?![\\d.])`, "g")))].map((each) =>
      Number(each.replaceAll("_", "")),
    );
  const sizes = numbersAfter("[%*,(]")
    .flatMap((number) => [number, number + 1])
    .filter((size) => size > outcomes && size <= largestSize)
    .slice(0, 2 * mostSizes);
  const divisors = [...numbersAfter("/"), ...numbersAfter(">>").map((bits) => 2 ** bits)];
  return [
    ...sizes.flatMap((size) =>
      [0, 1].flatMap((lowest) => [
        // A remainder of few numbers favours some outcomes, unless it comes out even.
        ...(size % outcomes === 0 || size >= 10 * outcomes ? [byRemainder(size, lowest)] : []),
        ...(size >= outcomes + lowest ? [byRejection(size, lowest)] : []),
      ]),
    ),
    ...divisors
      .filter((by) => by > 1 && by * outcomes <= largestSize)
      .slice(0, mostSizes)
      .map(byDivision),
  ];
}

/** `randint(1, 99) % 3` */
const byRemainder =
  (size: number, lowest: number): Widening =>
  ({ outcome, of }, where) => {
    const period = Math.floor(where * Math.floor(size / of));
    return [{ outcome: period * of + ((outcome - 1 - lowest + of) % of) + 1, of: size }];
  };

/** `do roll = rand() % 10; while (roll >= 6)`. A number to refuse comes first, so a program that takes it fails. */
const byRejection =
  (size: number, lowest: number): Widening =>
  ({ outcome, of }, where) => [
    { outcome: ((lowest + of + Math.floor(where * (size - of))) % size) + 1, of: size },
    { outcome: outcome + lowest, of: size },
  ];

/** `(rand() >> 8) % 6` */
const byDivision =
  (divisor: number): Widening =>
  ({ outcome, of }, where) => [
    { outcome: (outcome - 1) * divisor + Math.floor(where * divisor) + 1, of: of * divisor },
  ];
