// Books a summer holiday.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function main(): Promise<void> {
  let booked = false;
  while (!booked) {
    const month = Number(await rl.question("Which month? "));

    if (month < 1 || month > 12) {
      console.log("There is no such month.");
    } else if (month < 6) {
      console.log("Too early.");
    } else if (month > 8) {
      console.log("Too late.");
    } else {
      console.log("Enjoy your holiday!");
      booked = true;
    }
  }

  rl.close();
}

main();
