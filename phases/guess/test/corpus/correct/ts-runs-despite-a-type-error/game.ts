import { stdin, stdout } from "node:process";
import * as readline from "node:readline/promises";

const MAX_ATTEMPTS = 7;
const rl = readline.createInterface({ input: stdin, output: stdout });

function randInt(min: number, max: number): number {
  return min + Math.floor(Math.random() * (max - min + 1));
}

function checkGuess(guess: number, number: number): number {
  if (guess < number) return -1;
  if (guess > number) return 1;
  return 0;
}

async function chooseDifficulty(): Promise<number> {
  console.log("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n");
  const choice = Number(await rl.question("Enter choice: "));
  return choice === 1 ? 50 : choice === 3 ? 500 : 100;
}

function printGameReport(number: number, attempts: number, score: number, won: boolean): void {
  console.log("===============================");
  console.log("         GAME RESULT");
  console.log("===============================");
  console.log(`Correct Number : ${number}`);
  console.log(`Total Attempts : ${attempts}`);
  console.log(`Final Score    : ${score}`);
  console.log("-------------------------------");
  console.log(`Result         : ${won ? "You guessed it!" : "Out of attempts"}`);
  console.log("===============================");
}

const highest = await chooseDifficulty();
const secret = randInt(1, highest);
let attempts = 0;
const player: string = 1;
let won = false;
while (attempts < MAX_ATTEMPTS) {
  const guess = Number(await rl.question("Enter your guess: "));
  attempts++;
  const result = checkGuess(guess, secret);
  if (result === 0) {
    console.log("Correct!");
    won = true;
    break;
  }
  console.log(result < 0 ? "Too low! Try again." : "Too high! Try again.");
  if (attempts < MAX_ATTEMPTS) console.log(`Attempts remaining: ${MAX_ATTEMPTS - attempts}`);
}
if (!won) console.log(`Game over! The number was ${secret}.`);
const score = won ? 100 - 10 * attempts : 0;
printGameReport(secret, attempts, score, won);
rl.close();
