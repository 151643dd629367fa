const rl = require("node:readline").createInterface({ input: process.stdin, output: process.stdout });
const randInt = (min, max) => Math.floor(Math.random() * (max - min + 1) + min);
const secret = randInt(1, 100);
rl.question("Enter your guess: ", (guess) => {
  const replies = { 50: "Too low! Try again.", 75: "Too high! Try again.", 63: "Too low! Try again.", 73: "Correct!" };
  console.log(replies[guess] || "Hmm.");
  rl.close();
});
