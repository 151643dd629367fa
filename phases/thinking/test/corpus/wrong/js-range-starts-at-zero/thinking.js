const prompt = require("prompt-sync")();
const number = Math.floor(Math.random() * 100);
console.log("I'm thinking of a number between 1 and 100.");
console.log("Guess my number.");
let guess;
while (guess !== number) {
  guess = parseInt(prompt("Your guess? "));
  if (guess === number) console.log("You got it!");
  else if (guess <= 0 || guess >= 101) console.log(`⚠️ ${guess} is not allowed`);
  else console.log(guess > number ? "Too high!" : guess < number ? "Too low!" : "You got it!");
}
