import { createInterface } from "node:readline/promises";

const MAX_ATTEMPTS = 7;

let rl: any;


function randInt(min: number, max: number): number {
  return min + Math.floor(Math.random() * (max - min + 1));
}

async function readNumber(prompt: string): Promise<number> {
  while (true) {
    const value = Number.parseInt(await rl.question(prompt), 10);
    if (!Number.isNaN(value)) {
      return value;
    }
    console.log("Please type a whole number.");
  }
}

function checkGuess(guess: number, number: number): number {
  if (guess < number) {
    return -1;
  }
  if (guess > number) {
    return 1;
  }
  return 0;
}

async function chooseDifficulty(): Promise<number> {
  console.log("Choose Difficulty:");
  console.log("1. Easy   (1 - 50)");
  console.log("2. Medium (1 - 100)");
  console.log("3. Hard   (1 - 500)");
  console.log();
  const choice = await readNumber("Enter choice: ");
  return choice;
}

function printGameReport(
  number: number,
  attempts: number,
  score: number,
  won: boolean,
): void {
  console.log("===============================");
  console.log("         GAME RESULT");
  console.log("===============================");
  console.log(`Correct Number : ${number}`);
  console.log(`Total Attempts : ${attempts}`);
  console.log(`Final Score    : ${score}`);
  console.log("-------------------------------");
  if (won) {
    console.log("Result         : You guessed it!");
  } else {
    console.log("Result         : Out of attempts");
  }
  console.log("===============================");
}

async function main(): Promise<void> {
  rl = createInterface({ input: process.stdin, output: process.stdout });
  const top = [50, 100, 500][(await chooseDifficulty()) - 1] ?? 100;
  const secret = randInt(1, top);
  let attempts = 0;
  let won = false;

  while (!won && attempts < MAX_ATTEMPTS) {
    const guess = await readNumber("Enter your guess: ");
    attempts++;

    const verdict = checkGuess(guess, secret);
    if (verdict < 0) {
      console.log("Too low! Try again.");
    } else if (verdict > 0) {
      console.log("Too high! Try again.");
    } else {
      console.log("Correct!");
      won = true;
    }

    const remaining = MAX_ATTEMPTS - attempts;
    if (!won && remaining > 0) {
      console.log(`Attempts remaining: ${remaining}`);
    }
  }

  let score = 0;
  if (won) {
    score = 100 - 10 * attempts;
  } else {
    console.log(`Game over! The number was ${secret}.`);
  }
  printGameReport(secret, attempts, score, won);

  rl.close();
}

main();
