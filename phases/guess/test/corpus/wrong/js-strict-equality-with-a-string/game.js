const rl = require("node:readline").createInterface({ input: process.stdin, output: process.stdout });
const randInt = (min, max) => Math.floor(Math.random() * (max - min + 1) + min);
const secret = randInt(1, 100);
rl.question("Enter your guess: ", (guess) => {
  if (guess === secret) console.log("Correct!");
  else if (guess < secret) console.log("Too low! Try again.");
  else console.log("Too high! Try again.");
  rl.close();
});
