const readline = require("readline");

const menu = readline.createInterface({ input: process.stdin, output: process.stdout });
console.log("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n");
menu.question("Enter choice: ", (choice) => {
  menu.close();
  let max = 100;
  if (choice == 1) max = 50;
  if (choice == 3) max = 500;
  play(Math.floor(Math.random() * max) + 1);
});

function play(number) {
  const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
  let remaining = 7;
  const next = () => rl.question("Enter your guess: ", (answer) => {
    remaining--;
    if (parseInt(answer) === number) {
      console.log("\x1b[32mCorrect!\x1b[0m");
      rl.close();
      return;
    }
    console.log("\x1b[33m%s\x1b[0m", parseInt(answer) > number ? "Too high! Try again." : "Too low! Try again.");
    if (remaining > 0) {
      console.log("Attempts remaining: " + remaining);
      setTimeout(next, 1500);
    } else {
      console.log("Game over! The number was " + number + ".");
      rl.close();
    }
  });
  next();
}
