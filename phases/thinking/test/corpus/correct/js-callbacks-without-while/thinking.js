const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const secret = 31;

function ask() {
  rl.question("Your guess? ", (text) => {
    if (Number(text) === secret) {
      console.log("You got it!");
      return rl.close();
    }
    console.log(Number(text) < secret ? "Too low!" : "Too high!");
    ask();
  });
}
console.log("I'm thinking of a number between 1 and 100.\nGuess my number.");
ask();
