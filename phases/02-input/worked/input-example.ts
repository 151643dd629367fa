// Takes an order for tickets.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function main(): Promise<void> {
  const tickets = Number(await rl.question("How many tickets? "));

  console.log(`Tickets ordered: ${tickets}`);

  rl.close();
}

main();
