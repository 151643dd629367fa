import { randomInt } from "node:crypto";
import { ask, done } from "./lib/io.mjs";
import { checkGuess, chooseDifficulty, printGameReport } from "./lib/rules.mjs";

const number = randomInt(1, (await chooseDifficulty()) + 1);
let attempts = 0;
while (true) {
  const side = checkGuess(parseInt(await ask("Enter your guess: "), 10), number);
  attempts += 1;
  if (side === 0) {
    console.log("Correct! 🎉");
    printGameReport(number, attempts, 100 - 10 * attempts, true);
    break;
  }
  console.log(side > 0 ? "Too high! 📈" : "Too low! 📉");
  if (attempts === 7) {
    console.log(`Game over! The number was ${number}.`);
    printGameReport(number, attempts, 0, false);
    break;
  }
  console.log(`Attempts remaining: ${7 - attempts}`);
}
done();
