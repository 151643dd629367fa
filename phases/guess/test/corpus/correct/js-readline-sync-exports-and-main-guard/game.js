const readlineSync = require("readline-sync");

function check_guess(guess, number) {
  if (guess < number) return -1;
  if (guess > number) return 1;
  return 0;
}

function choose_difficulty() {
  console.log("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n");
  switch (readlineSync.questionInt("Enter choice: ")) {
    case 1: return 50;
    case 3: return 500;
    default: return 100;
  }
}

function print_game_report(number, attempts, score, won) {
  process.stdout.write(`===============================\n         GAME RESULT\n===============================\nCorrect Number : ${number}\n`);
  process.stdout.write(`Total Attempts : ${attempts}\nFinal Score    : ${score}\n-------------------------------\n`);
  process.stdout.write(`Result         : ${won ? "You guessed it!" : "Out of attempts"}\n===============================\n`);
}

function play() {
  const top = choose_difficulty();
  const number = Math.round(Math.random() * (top - 1)) + 1;
  for (let turn = 1; turn <= 7; turn++) {
    const side = check_guess(readlineSync.questionInt("Enter your guess: "), number);
    if (side === 0) {
      console.log("Correct!");
      return print_game_report(number, turn, -turn * 5, true);
    }
    console.log(side === 1 ? "Too high! Try again." : "Too low! Try again.");
    if (turn < 7) console.log("Attempts remaining:", 7 - turn);
  }
  console.log(`Game over! The number was ${number}.`);
  print_game_report(number, 7, -100, false);
}

if (require.main === module) {
  do {
    play();
  } while (readlineSync.keyInYN("Play again?"));
}
module.exports = { check_guess, choose_difficulty, print_game_report };
