// I'm thinking of a number.

import { createInterface } from "node:readline/promises";

const SECRET = 64;

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function main() {
  console.log("I'm thinking of a number between 1 and 100.");
  console.log("Guess my number.");

  let won = false;
  while (!won) {
    const guess = Number(await rl.question("Your guess? "));

    if (guess < SECRET) {
      console.log("Too low!");
    } else if (guess > SECRET) {
      console.log("Too high!");
    } else if (guess === SECRET) {
      console.log("You got it!");
      won = true;
    }
  }

  rl.close();
}

main();
