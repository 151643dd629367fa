// A till for a queue of customers.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function serveCustomer(): Promise<void> {
  let total = 0;
  let done = false;

  while (!done) {
    const price = Number(await rl.question("Price, or 0 to finish? "));
    total = total + price;
    done = price === 0;
  }
  console.log(`To pay: ${total}`);
}

async function main(): Promise<void> {
  let more = true;
  while (more) {
    await serveCustomer();

    const answer = await rl.question("Another customer? (y/n): ");
    more = answer === "y";
  }
  console.log("The shop is closed.");

  rl.close();
}

main();
