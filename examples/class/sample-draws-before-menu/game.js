import readline from "node:readline/promises";

const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

function randInt(min, max) {
  return min + Math.floor(Math.random() * (max - min + 1));
}

let max = 100;
const secret = randInt(1, max);

console.log(`Choose Difficulty:
1. Easy   (1 - 50)
2. Medium (1 - 100)
3. Hard   (1 - 500)
`);
const choice = await rl.question("Enter choice: ");
if (choice == 1) max = 50;
if (choice == 3) max = 500;

while (true) {
  const guess = Number(await rl.question("Enter your guess: "));
  if (guess < secret) {
    console.log("Too low! Try again.");
  } else if (guess > secret) {
    console.log("Too high! Try again.");
  } else {
    console.log("Correct!");
    break;
  }
}
rl.close();
