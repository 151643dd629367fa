// Picks a page of a chapter.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function main(): Promise<void> {
  const first = Number(await rl.question("First page? "));
  const last = Number(await rl.question("Last page? "));

  const page = first + Math.floor(Math.random() * (last - first + 1));
  console.log(`From pages ${first} to ${last}, read page ${page}.`);

  rl.close();
}

main();
