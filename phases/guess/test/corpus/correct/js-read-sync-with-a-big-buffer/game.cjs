const fs = require("fs");
function ask(text) {
  fs.writeSync(1, text);
  const buffer = Buffer.alloc(256);
  return Number(buffer.toString("utf8", 0, fs.readSync(0, buffer)));
}
console.clear();
const level = ask("Select a level\n [1] 1-50\n [2] 1-100\n [3] 1-500\n> ");
const target = require("crypto").randomInt([50, 100, 500][level - 1]) + 1;
let guess;
while ((guess = ask("Enter your guess: ")) !== target) {
  console.log(guess < target ? "Too low! Try a higher number." : "Too high! Try a lower number.");
}
console.log("Correct!");
