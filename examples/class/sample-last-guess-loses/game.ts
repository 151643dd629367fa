import { createInterface } from "node:readline/promises";

const MAX_ATTEMPTS = 7;
const rl = createInterface({ input: process.stdin, output: process.stdout });

function randInt(min: number, max: number): number {
  return Math.floor(Math.random() * (max - min + 1)) + min;
}

async function main(): Promise<void> {
  console.log("Choose Difficulty:");
  console.log("1. Easy   (1 - 50)");
  console.log("2. Medium (1 - 100)");
  console.log("3. Hard   (1 - 500)");
  console.log("");
  const level = await rl.question("Enter choice: ");
  let highest = 50;
  if (level === "2") highest = 100;
  if (level === "3") highest = 500;

  const secret = randInt(1, highest);
  let guess = 0;
  let attempts = 0;
  while (guess !== secret && attempts < MAX_ATTEMPTS) {
    guess = parseInt(await rl.question("Enter your guess: "));
    attempts++;
    if (guess === secret) {
      console.log("Correct!");
    } else {
      console.log(guess < secret ? "Too low! Try again." : "Too high! Try again.");
      if (attempts < MAX_ATTEMPTS) console.log(`Attempts remaining: ${MAX_ATTEMPTS - attempts}`);
    }
  }
  if (attempts === MAX_ATTEMPTS) {
    console.log(`Game over! The number was ${secret}.`);
  }
  rl.close();
}

main();
