import * as readlineSync from "readline-sync";

const secret: number = Math.ceil(Math.random() * 100);
let found: boolean = false;
let count: number = 0;
while (!found) {
  count++;
  const guess: number = Number(readlineSync.question(`Attempt #${count}: `));
  if (guess < secret) console.log("Wrong, not high enough.");
  else if (guess > secret) console.log("Wrong, not low enough.");
  else found = true;
}
console.log(`You win after ${count} attempts.`);
