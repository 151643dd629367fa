import { createInterface } from "node:readline";

const numbers = Array.from({ length: 100 }, (_, i) => i + 1);
for (let i = numbers.length - 1; i > 0; i--) {
  const j = Math.floor(Math.random() * (i + 1));
  [numbers[i], numbers[j]] = [numbers[j]!, numbers[i]!];
}
const secret = numbers[0]!;
const rl = createInterface({ input: process.stdin });
const lines = rl[Symbol.asyncIterator]();
while (true) {
  console.log("Enter your guess: ");
  const { value, done } = await lines.next();
  if (done) break;
  if (Number(value) === secret) {
    console.log("Correct!");
    break;
  }
  console.log(Number(value) < secret ? "Too low! Try again." : "Too high! Try again.");
}
rl.close();
