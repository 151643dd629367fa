import readline from "node:readline";

let number;
let left = 7;
process.stdout.write("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
for await (const line of readline.createInterface({ input: process.stdin })) {
  if (number === undefined) {
    number = 1 + ~~(Math.random() * { 1: 50, 2: 100, 3: 500 }[line]);
  } else if (line == number) {
    console.log("Correct!");
    break;
  } else {
    console.log(line < number ? "Too low! Try again." : "Too high! Try again.");
    if (--left === 0) {
      console.log(`Game over! The number was ${number}.`);
      break;
    }
    console.log(`Attempts remaining: ${left}`);
  }
  process.stdout.write("Enter your guess: ");
}
process.exit();
