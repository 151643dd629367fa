// Sells a box of eggs.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function main(): Promise<void> {
  console.log("Pick a box:");
  console.log("1. Small");
  console.log("2. Family");
  console.log("3. Tray");
  console.log();
  const box = Number(await rl.question("Which one? "));

  let eggs = 12;
  if (box === 1) {
    eggs = 6;
  } else if (box === 3) {
    eggs = 30;
  }

  const price = 2 * eggs;
  console.log(`To pay: ${price}`);

  rl.close();
}

main();
