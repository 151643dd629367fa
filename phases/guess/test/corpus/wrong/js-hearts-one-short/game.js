const prompt = require('prompt-sync')();
const checkGuess = (guess, number) => Math.sign(guess - number);
function chooseDifficulty() {
  while (true) {
    const w = prompt('Type easy, medium or hard: ').toLowerCase();
    if (w === 'easy') return 50;
    if (w === 'medium') return 100;
    if (w === 'hard') return 500;
    console.log('That is not a level.');
  }
}
function printGameReport(number, attempts, score, won) {
  console.log(won ? '*** VICTORY ***' : '*** DEFEAT ***');
  console.log(`The secret was ${number}. You used ${attempts} of your 7 guesses and earned ${score} points.`);
}
let best = 0, games = 0, wins = 0;
do {
  const max = chooseDifficulty();
  const n = Math.floor(Math.random() * max) + 1;
  let lives = 7, won = false;
  while (lives > 0) {
    console.log('Lives: ' + '♥'.repeat(lives - 1));
    const g = Number(prompt('Your number? '));
    lives--;
    const r = checkGuess(g, n);
    if (r === 0) { won = true; break; }
    console.log(r < 0 ? `${g} is below my number` : `${g} is above my number`);
  }
  const score = won ? (lives + 1) * 15 : 0;
  games++; if (won) wins++;
  best = Math.max(best, score);
  printGameReport(n, 7 - lives, score, won);
  console.log(`Games played: ${games}  Wins: ${wins}  Losses: ${games - wins}  Best score: ${best}`);
} while (prompt('Another round? (yes/no) ') === 'yes');
