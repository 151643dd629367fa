// The number guessing game.

import { createInterface } from "node:readline/promises";

const MAX_ATTEMPTS = 7;
const CLOSE_DISTANCE = 5;

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function playRound() {
  const secret = 1 + Math.floor(Math.random() * 100);
  let attempts = 0;
  let won = false;

  while (!won && attempts < MAX_ATTEMPTS) {
    const guess = Number(await rl.question("Enter your guess: "));
    attempts++;

    if (guess === secret) {
      won = true;
    } else if (Math.abs(guess - secret) <= CLOSE_DISTANCE) {
      console.log("You're very close!");
    } else if (guess < secret) {
      console.log("Too low! Try again.");
    } else {
      console.log("Too high! Try again.");
    }
  }

  if (won) {
    console.log(
      `Congratulations! You guessed the right number in ${attempts} attempts.`,
    );
  } else {
    console.log(`Out of attempts! The number was ${secret}.`);
  }
}

async function main() {
  console.log("Welcome to the Number Guessing Game!");
  console.log("I'm thinking of a number between 1 and 100. Try to guess it!");

  let again = true;
  while (again) {
    await playRound();

    const answer = await rl.question("Do you want to play again? (y/n): ");
    again = answer === "y" || answer === "Y";
  }
  console.log("Thanks for playing! Goodbye!");

  rl.close();
}

main();
