// The number guessing game.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function playRound() {
  // TODO: Draw a secret from 1 to 100.
  //
  // TODO: Take up to seven guesses. Say if each one is right, very
  // close, too low or too high.
  //
  // TODO: If the player lost, show the secret.
}

async function main() {
  // TODO: Print the two opening lines.

  await playRound();

  rl.close();
}

main();
