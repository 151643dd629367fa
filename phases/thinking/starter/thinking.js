// I'm thinking of a number.

import { createInterface } from "node:readline/promises";

// TODO: Choose a secret from 1 to 100, and name it with const.

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function main() {
  // TODO: Print the two opening lines.

  // TODO: Until the player is right: ask for a guess, read it, and
  // say if it is too low, too high or right.

  rl.close();
}

main();
