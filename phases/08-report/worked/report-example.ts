// A shoe shop.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

// Returns -1 for a small shoe, 1 for a big one and 0 for one that fits.
function compareSizes(shoe: number, foot: number): number {
  if (shoe < foot) {
    return -1;
  }
  if (shoe > foot) {
    return 1;
  }
  return 0;
}

async function askSize(): Promise<number> {
  const size = Number(await rl.question("Which size? "));
  return size;
}

function printReceipt(size: number, price: number, sold: boolean): void {
  console.log("---------------");
  console.log(`Size  : ${size}`);
  console.log(`Price : ${price}`);
  if (sold) {
    console.log("Sold  : yes");
  } else {
    console.log("Sold  : no");
  }
  console.log("---------------");
}

async function main(): Promise<void> {
  const size = await askSize();
  const fit = compareSizes(size, 42);
  let price = 0;
  let sold = false;

  if (fit < 0) {
    console.log("Too small.");
  } else if (fit > 0) {
    console.log("Too big.");
  } else {
    price = 35;
    sold = true;
  }
  printReceipt(size, price, sold);

  rl.close();
}

main();
