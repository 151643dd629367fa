// Weighs out flour.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

const WANTED = 250;
const MAX_TRIES = 3;

async function main() {
  let tries = 0;
  let done = false;

  while (!done && tries < MAX_TRIES) {
    const grams = Number(await rl.question("How many grams? "));
    tries++;

    if (grams === WANTED) {
      done = true;
    } else if (Math.abs(grams - WANTED) <= 10) {
      console.log("Almost!");
    } else if (grams < WANTED) {
      console.log("Add some more.");
    } else {
      console.log("Take some off.");
    }
  }

  if (done) {
    console.log(`Weighed out in ${tries} tries.`);
  } else {
    console.log(`The recipe says ${WANTED} grams.`);
  }

  rl.close();
}

main();
