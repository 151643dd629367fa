import { createInterface } from "node:readline/promises";

const term = createInterface({ input: process.stdin, output: process.stdout });

export function checkGuess(guess: number, number: number) {
  return Math.sign(guess - number);
}

export async function chooseDifficulty() {
  const answer = await term.question("How hard? 1) up to 50  2) up to 100  3) up to 500 > ");
  return answer.trim() === "1" ? 50 : answer.trim() === "3" ? 500 : 100;
}

export function printGameReport(number: number, attempts: number, score: number, won: boolean) {
  console.log(`${won ? "🏆 You win" : "💀 You lose"} | number: ${number} | tries: ${attempts} | score: ${score}`);
}

// There is no while loop here: the round calls itself.
async function round(secret: number, turn: number): Promise<void> {
  const side = checkGuess(Number(await term.question(`Guess ${turn} of 7: `)), secret);
  if (side === 0) return printGameReport(secret, turn, 1000 - turn * turn, true);
  console.log(side < 0 ? "⬆️  Aim higher" : "⬇️  Aim lower");
  if (turn === 7) return printGameReport(secret, turn, 0, false);
  return round(secret, turn + 1);
}

chooseDifficulty()
  .then((top) => round(Math.floor(Math.random() * top + 1), 1))
  .then(() => term.close());
