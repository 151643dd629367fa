import { readSync } from "fs";
import { printGameReport } from "./report";

function input(prompt: string): string {
  process.stdout.write(prompt);
  const byte = Buffer.alloc(1);
  let line = "";
  while (readSync(0, byte, 0, 1, null) === 1 && byte[0] !== 10) line += byte.toString();
  return line.trim();
}

function checkGuess(guess: number, number: number): -1 | 0 | 1 {
  return guess < number ? -1 : guess > number ? 1 : 0;
}

function chooseDifficulty(): number {
  console.log("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n");
  const tops: Record<string, number> = { "1": 50, "2": 100, "3": 500 };
  return tops[input("Enter choice: ")] ?? 100;
}

function main(): void {
  const top = chooseDifficulty();
  const number = 1 + ((Math.random() * top) | 0);
  const history: number[] = [];
  while (history.length < 7 && !history.includes(number)) {
    const guess = Number(input("Enter your guess: "));
    history.push(guess);
    const side = checkGuess(guess, number);
    console.log(side === 0 ? "Correct!" : side < 0 ? "Too low! Go higher." : "Too high! Go lower.");
    if (side !== 0 && history.length < 7) console.log(`Attempts remaining: ${7 - history.length}`);
  }
  const won = history.includes(number);
  if (!won) console.log(`Game over! The number was ${number}.`);
  printGameReport(number, history.length, won ? 110 - 10 * history.length : 0, won);
}

main();
