const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
let secret = null;
let attempts = 0;

console.log("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n");
rl.setPrompt("Enter choice: ");
rl.prompt();
rl.on("line", (line) => {
  const n = Number(line);
  if (secret === null) {
    secret = Math.floor(Math.random() * [0, 50, 100, 500][n]) + 1;
    rl.setPrompt("Enter your guess: ");
    return rl.prompt();
  }
  attempts++;
  if (n === secret) {
    console.log("Correct!\nFinal Score    : " + (100 - 10 * attempts));
    return rl.close();
  }
  console.log(n < secret ? "Too low! Try again." : "Too high! Try again.");
  if (attempts >= 7) {
    console.log(`Game over! The number was ${secret}.`);
    return rl.close();
  }
  console.log(`Attempts remaining: ${7 - attempts}`);
  rl.prompt();
}).on("close", () => console.log("Bye!"));
