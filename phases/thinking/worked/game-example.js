// A ticket machine.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

const PRICE = 20;

async function main() {
  console.log("Exact money only.");

  let sold = false;
  while (!sold) {
    const paid = Number(await rl.question("How much do you pay? "));

    if (paid < PRICE) {
      console.log("That is not enough.");
    } else if (paid > PRICE) {
      console.log("That is too much.");
    } else {
      console.log("Here is your ticket.");
      sold = true;
    }
  }

  rl.close();
}

main();
