const prompt = require("prompt-sync")();
const name = prompt("Who is playing? ");
const number = Math.floor(Math.random() * 100 + 1);
let guess = prompt(`OK ${name}, what number am I thinking of? `);
while (guess != number) {
  if (guess > number) guess = prompt("Higher! ");
  else guess = prompt("Lower! ");
}
console.log(`Nice one ${name}, you got it!`);
