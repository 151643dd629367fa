import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

function randInt(min: number, max: number): number {
  return min + Math.floor(Math.random() * (max - min + 1));
}

async function main(): Promise<void> {
  const secret = randInt(1, 100);
  let attempts = 0;
  let won = false;

  while (!won) {
    const guess = Number(rl.question("Enter your guess: "));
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
