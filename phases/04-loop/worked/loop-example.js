// A door with a code.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

async function main() {
  const code = 2468;
  let tries = 0;
  let opened = false;

  while (!opened) {
    const typed = Number(await rl.question("Door code? "));
    tries++;

    if (typed === code) {
      console.log("The door opens.");
      opened = true;
    } else {
      console.log("Still locked.");
    }
  }
  console.log(`Tries: ${tries}`);

  rl.close();
}

main();
