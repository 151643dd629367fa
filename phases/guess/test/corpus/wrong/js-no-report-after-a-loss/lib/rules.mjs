import { ask } from "./io.mjs";

export function checkGuess(guess, number) {
  return guess > number ? 1 : guess < number ? -1 : 0;
}

export async function chooseDifficulty() {
  console.log("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n");
  return [50, 100, 500][(await ask("Enter choice: ")) - 1] ?? 100;
}

export function printGameReport(number, attempts, score, won) {
  console.log("===============================\n         GAME RESULT\n===============================");
  console.log("Correct Number : %d\nTotal Attempts : %d\nFinal Score    : %d", number, attempts, score);
  console.log("-------------------------------");
  console.log("Result         :", won ? "You guessed it!" : "Out of attempts");
  console.log("===============================");
}
