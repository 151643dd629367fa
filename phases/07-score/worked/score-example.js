// Throw a six, and win a prize.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function main() {
  let turns = 0;
  let six = false;

  while (!six) {
    const face = Number(await rl.question("What did you throw? "));
    turns++;

    if (face === 6) {
      six = true;
    }
  }

  const prize = 30 - 5 * turns;
  console.log(`Prize : ${prize}`);

  rl.close();
}

main();
