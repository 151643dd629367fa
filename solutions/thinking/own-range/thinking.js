// I'm thinking of a number.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function main() {
  const lowest = Number(await rl.question("Lowest number? "));
  const highest = Number(await rl.question("Highest number? "));
  if (highest < lowest) {
    console.log("There are no numbers in that range.");
    rl.close();
    return;
  }

  const secret = lowest + Math.floor(Math.random() * (highest - lowest + 1));

  console.log(`I'm thinking of a number between ${lowest} and ${highest}.`);
  console.log("Guess my number.");

  let won = false;
  while (!won) {
    const guess = Number(await rl.question("Your guess? "));

    if (guess < lowest || guess > highest) {
      console.log(`Out of range! Stay between ${lowest} and ${highest}.`);
    } else if (guess < secret) {
      console.log("Too low!");
    } else if (guess > secret) {
      console.log("Too high!");
    } else if (guess === secret) {
      console.log("You got it!");
      won = true;
    }
  }

  rl.close();
}

main();
