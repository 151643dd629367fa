// Guess the number.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

// Returns a random whole number from min to max, both included.
function randInt(min, max) {
  return min + Math.floor(Math.random() * (max - min + 1));
}

async function main() {
  // TODO: Print the menu and read the player's choice.

  // TODO: Let the choice set the top of the range: 50, 100 or 500.
  const secret = randInt(1, 100);
  let attempts = 0;
  let won = false;

  while (!won) {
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
  }

  rl.close();
}

main();
