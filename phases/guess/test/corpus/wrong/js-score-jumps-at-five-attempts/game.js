const readline = require("readline/promises");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

function randInt(min, max) {
  return Math.floor(Math.random() * (max - min + 1)) + min;
}

function checkGuess(guess, number) {
  if (guess === number) return 0;
  return guess < number ? -1 : 1;
}

async function chooseDifficulty() {
  console.log("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n");
  const choice = await rl.question("Enter choice: ");
  if (choice === "1") return 50;
  if (choice === "3") return 500;
  return 100;
}

function printGameReport(number, attempts, score, won) {
  console.log("=".repeat(31));
  console.log("         GAME RESULT");
  console.log("=".repeat(31));
  console.log("Correct Number : " + number);
  console.log("Total Attempts : " + attempts);
  console.log("Final Score    : " + score);
  console.log("-".repeat(31));
  console.log("Result         : " + (won ? "You guessed it!" : "Out of attempts"));
  console.log("=".repeat(31));
}

async function main() {
  const max = await chooseDifficulty();
  let number = randInt(1, max);
  let attempts = 0;
  let won = false;
  while (attempts < 7 && !won) {
    const guess = Number(await rl.question("Enter your guess: "));
    attempts++;
    const result = checkGuess(guess, number);
    if (result === 0) {
      console.log("Correct!");
      won = true;
    } else {
      console.log(result === -1 ? "Too low! Try again." : "Too high! Try again.");
      if (attempts < 7) console.log("Attempts remaining: " + (7 - attempts));
    }
  }
  if (!won) console.log("Game over! The number was " + number + ".");
  printGameReport(number, attempts, won ? [100, 90, 80, 50, 60, 20, 10][attempts - 1] : 0, won);
  rl.close();
}

main();
