import * as readline from "node:readline/promises";

const keyboard = readline.createInterface({ input: process.stdin, output: process.stdout });
const LIMIT = 7;

function randInt(min: number, max: number): number {
  const count = max - min + 1;
  return Math.floor(Math.random() * count) + min;
}

function checkGuess(guess: number, number: number): number {
  if (guess === number) return 0;
  return guess < number ? -1 : 1;
}

async function chooseDifficulty(): Promise<number> {
  console.log("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n");
  switch (Number(await keyboard.question("Enter choice: "))) {
    case 1:
      return 50;
    case 3:
      return 500;
    default:
      return 100;
  }
}

function printGameReport(number: number, attempts: number, score: number, won: boolean): void {
  const rule = "=".repeat(31);
  console.log(rule);
  console.log("         GAME RESULT");
  console.log(rule);
  console.log("Correct Number : " + number);
  console.log("Total Attempts : " + attempts);
  console.log("Final Score    : " + score);
  console.log("-".repeat(31));
  console.log("Result         : " + (won ? "You guessed it!" : "Out of attempts"));
  console.log(rule);
}

async function main() {
  const answer = randInt(1, await chooseDifficulty());
  let tries = 0;
  let found = false;

  while (tries < LIMIT) {
    const guess = Number(await keyboard.question("Enter your guess: "));
    if (Number.isNaN(guess)) {
      console.log("Numbers only, please.");
      continue;
    }
    tries += 1;
    const result = checkGuess(guess, answer);
    if (result === 0) {
      console.log("Correct!");
      found = true;
      break;
    }
    console.log(result === -1 ? "Too low! Try again." : "Too high! Try again.");
    if (tries < LIMIT) console.log("Attempts remaining: " + (LIMIT - tries));
  }

  if (!found) console.log("Game over! The number was " + answer + ".");
  printGameReport(answer, tries, found ? 100 - tries * 10 : 0, found);
  keyboard.close();
}

main();
