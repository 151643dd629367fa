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
