// A till.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function main(): Promise<void> {
  const price = 20;
  const paid = Number(await rl.question("How much do you pay? "));

  if (paid < price) {
    console.log("That is not enough.");
  } else if (paid > price) {
    console.log("Here is your change.");
  } else {
    console.log("Just right, thank you.");
  }

  rl.close();
}

main();
