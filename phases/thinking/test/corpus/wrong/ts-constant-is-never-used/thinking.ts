import { createInterface } from "node:readline/promises";

const SECRET: number = 42;
const rl = createInterface({ input: process.stdin, output: process.stdout });

console.log("I'm thinking of a number between 1 and 100.");
console.log("Guess my number.");
while (true) {
  const guess = Number(await rl.question("Your guess? "));
  if (guess < 1 || guess > 100) console.log("That is outside the range!");
  else if (guess < 42) console.log("Too low!");
  else if (guess > 42) console.log("Too high!");
  else break;
}
console.log("You got it!");
rl.close();
