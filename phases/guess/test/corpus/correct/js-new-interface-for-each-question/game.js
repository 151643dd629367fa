"use strict";
var readline = require("readline");

function ask(q) {
  return new Promise(function (resolve) {
    var rl = readline.createInterface({ input: process.stdin, output: process.stdout });
    rl.question(q, function (a) { rl.close(); resolve(parseInt(a)); });
  });
}

var checkGuess = function (guess, number) {
  if (guess > number) { return 1; } else if (guess == number) { return 0; }
  return -1;
};

function chooseDifficulty() {
  console.log("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n");
  return ask("Enter choice: ").then(function (c) { return c == 1 ? 50 : c == 3 ? 500 : 100; });
}

function printGameReport(number, attempts, score, won) {
  var rows = ["===============================", "         GAME RESULT", "===============================", "Correct Number : " + number,
    "Total Attempts : " + attempts, "Final Score    : " + score, "-------------------------------",
    "Result         : " + (won ? "You guessed it!" : "You did not guess it"), "==============================="];
  rows.forEach(function (row) { console.log(row); });
}

(async function () {
  var max = await chooseDifficulty();
  var n = parseInt(Math.random() * max + 1);
  var lives = 7, r = 1;
  while (lives && r) {
    r = checkGuess(await ask("Enter your guess: "), n);
    lives--;
    console.log(r == 0 ? "Correct!" : r == 1 ? "Too high! Try again." : "Too low! Try again.");
    if (r && lives) console.log("Attempts remaining: " + lives);
  }
  if (r) console.log("Game over! The number was " + n + ".");
  printGameReport(n, 7 - lives, r ? 0 : 30 + lives * 10, !r);
  process.exit(0);
})();
