import type { Roll } from "./rolls.ts";

/** Rearranges a game's draws for a program that was seen to draw in these turns. */
type Order = (rolls: readonly Roll[], drawTurns: readonly number[]) => readonly Roll[];

/** Some programs throw a draw away after seeding. */
const afterSpares: Order = (rolls, drawTurns) => {
  const spares = Array.from({ length: drawTurns.length - rolls.length }, () => rolls.slice(0, 1));
  return [...spares.flat(), ...rolls];
};

/** gcc works out the arguments of `printf("%d %d", roll(), roll())` last first. */
const lastFirstInEachTurn: Order = (rolls, drawTurns) =>
  rolls.map((roll, index) => {
    const turn = drawTurns[index];
    return turn === undefined ? roll : (rolls[drawTurns.indexOf(turn) + drawTurns.lastIndexOf(turn) - index] ?? roll);
  });

const lastFirstInEachPair: Order = (rolls) => rolls.map((roll, index) => rolls[index ^ 1] ?? roll);

/** The ways in which a correct program may take the same draws as the reference. */
export const otherOrders: readonly Order[] = [afterSpares, lastFirstInEachTurn, lastFirstInEachPair];

const relabel =
  (outcomeFor: (roll: Roll) => number): Order =>
  (rolls) =>
    rolls.map((roll) => ({ ...roll, outcome: outcomeFor(roll) }));

/** The other meanings that a program may give the outcomes: any for two or three of them, and backwards for more. */
export const otherMeanings: readonly Order[] = [
  relabel(({ outcome, of }) => of + 1 - outcome),
  ...[
    [2, 3, 1],
    [3, 1, 2],
    [2, 1, 3],
    [1, 3, 2],
  ].map((three) => relabel(({ outcome, of }) => (of === 3 ? (three[outcome - 1] ?? outcome) : outcome))),
];
