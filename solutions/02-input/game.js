// Guess the number.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

// Returns a random whole number from min to max, both included.
function randInt(min, max) {
  return min + Math.floor(Math.random() * (max - min + 1));
}

async function main() {
  const secret = randInt(1, 100);

  const guess = Number(await rl.question("Enter your guess: "));

  rl.close();
}

main();
