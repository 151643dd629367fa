import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function round(): Promise<void> {
  const secret = Math.floor(Math.random() * 100);
  console.log("I'm thinking of a number between 1 and 100. Try to guess it!");
  for (let attempts = 1; attempts <= 7; attempts++) {
    const guess = Number(await rl.question("Enter your guess: "));
    if (guess === secret) {
      console.log(`Congratulations! You guessed the right number in ${attempts} attempts.`);
      return;
    }
    if (Math.abs(guess - secret) <= 5) console.log("You're very close!");
    else if (guess < secret) console.log("Too low! Try again.");
    else console.log("Too high! Try again.");
  }
  console.log(`No attempts left. The number was ${secret}.`);
}

console.log("Welcome to the Number Guessing Game!");
do {
  await round();
} while ((await rl.question("Do you want to play again? (y/n): ")) === "y");
console.log("Thanks for playing! Goodbye!");
rl.close();
