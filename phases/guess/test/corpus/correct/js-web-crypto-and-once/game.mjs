import { once } from "node:events";
import { webcrypto } from "node:crypto";

const secret = (webcrypto.getRandomValues(new Uint32Array(1))[0] % 100) + 1;
let guess;
while (guess !== secret) {
  process.stdout.write("Enter your guess: ");
  guess = Number(String(await once(process.stdin, "data")));
  console.info(guess === secret ? "Correct!" : guess < secret ? "Too low! Try again." : "Too high! Try again.");
}
process.stdin.destroy();
