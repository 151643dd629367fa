// A door with a code and an alarm.

import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: process.stdin, output: process.stdout });

const MAX_TRIES = 3;

async function main() {
  const code = 2468;
  let tries = 0;
  let opened = false;

  while (!opened && tries < MAX_TRIES) {
    const typed = Number(await rl.question("Door code? "));
    tries++;

    if (typed === code) {
      console.log("The door opens.");
      opened = true;
    } else {
      console.log("Still locked.");
    }

    const left = MAX_TRIES - tries;
    if (!opened && left > 0) {
      console.log(`Tries left: ${left}`);
    }
  }

  if (!opened) {
    console.log(`The alarm rings after ${tries} tries.`);
  }

  rl.close();
}

main();
