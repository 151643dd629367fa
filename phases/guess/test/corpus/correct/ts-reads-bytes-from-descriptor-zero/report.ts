export function printGameReport(number: number, attempts: number, score: number, won: boolean): void {
  console.log(`===============================
         GAME RESULT
===============================
Correct Number : ${number}
Total Attempts : ${attempts}
Final Score    : ${score}
-------------------------------
Result         : ${won ? "You guessed it!" : "Out of attempts"}
===============================`);
}
