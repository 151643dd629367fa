import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline/promises";

const rl = createInterface({ input: stdin, output: stdout });
const mine = Math.ceil(Math.random() * 100);

console.log("*** Can you read my mind? ***");
let yours: number;
do {
  yours = Number(await rl.question("Pick a number: "));
  if (yours < mine) console.log("Go higher!");
  if (yours > mine) console.log("My number is smaller.");
} while (yours !== mine);

console.log("You got it, well done!");
rl.close();
