// Guess the number.

import { createInterface } from "node:readline/promises";

const MAX_ATTEMPTS = 7;

const rl = createInterface({ input: process.stdin, output: process.stdout });

// Returns a random whole number from min to max, both included.
function randInt(min, max) {
  return min + Math.floor(Math.random() * (max - min + 1));
}

async function main() {
  console.log("Choose Difficulty:");
  console.log("1. Easy   (1 - 50)");
  console.log("2. Medium (1 - 100)");
  console.log("3. Hard   (1 - 500)");
  console.log();
  const choice = Number(await rl.question("Enter choice: "));

  let top = 100;
  if (choice === 1) {
    top = 50;
  } else if (choice === 3) {
    top = 500;
  }

  const secret = randInt(1, top);
  let attempts = 0;
  let won = false;

  while (!won && attempts < MAX_ATTEMPTS) {
    const guess = Number(await rl.question("Enter your guess: "));
    attempts++;

    if (guess < secret) {
      console.log("Too low! Try again.");
    } else if (guess > secret) {
      console.log("Too high! Try again.");
    } else if (guess === secret) {
      console.log("Correct!");
      won = true;
    }

    const remaining = MAX_ATTEMPTS - attempts;
    if (!won && remaining > 0) {
      console.log(`Attempts remaining: ${remaining}`);
    }
  }

  if (won) {
    const score = 100 - 10 * attempts;
    console.log(`Final Score    : ${score}`);
  } else {
    console.log(`Game over! The number was ${secret}.`);
  }

  rl.close();
}

main();
