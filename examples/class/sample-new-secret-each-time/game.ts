import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

function randInt(min: number, max: number): number {
  return Math.floor(Math.random() * (max + 1 - min) + min);
}

async function main(): Promise<void> {
  let done = false;
  while (done === false) {
    const secret = randInt(1, 100);
    const text = await rl.question("Enter your guess: ");
    const guess = Number(text);
    if (guess > secret) {
      console.log("Too high! Try again.");
    } else if (guess < secret) {
      console.log("Too low! Try again.");
    } else {
      console.log("Correct!");
      done = true;
    }
  }
  rl.close();
}

main();
