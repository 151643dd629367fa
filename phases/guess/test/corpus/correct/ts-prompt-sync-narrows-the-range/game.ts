import promptSync from "prompt-sync";

const prompt = promptSync();
console.log("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n");
const choice: number = Number(prompt("Enter choice: "));
let low = 1;
let high = choice === 1 ? 50 : choice === 2 ? 100 : 500;
const secret = Math.floor(Math.random() * high) + low;
let chances = 7;

while (chances > 0) {
  const guess = Number(prompt("Enter your guess: "));
  if (guess === secret) break;
  chances -= 1;
  if (guess < secret) {
    low = Math.max(low, guess + 1);
    console.log("Too low! Try again.");
  } else {
    high = Math.min(high, guess - 1);
    console.log("Too high! Try again.");
  }
  if (chances > 0) console.log(`Attempts remaining: ${chances}\n(it is between ${low} and ${high})`);
}
console.log(chances > 0 ? "Correct!" : `Game over! The number was ${secret}.`);
