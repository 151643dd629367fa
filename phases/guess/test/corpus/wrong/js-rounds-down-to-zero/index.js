const prompt = require('prompt-sync')({ sigint: true })

const checkGuess = (guess, number) => Math.sign(guess - number)

const chooseDifficulty = () => {
  console.log('Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n')
  return { 1: 50, 2: 100, 3: 500 }[prompt('Enter choice: ')] || 100
}

const printGameReport = (number, attempts, score, won) => console.log(`
===============================
         GAME RESULT
===============================
Correct Number : ${number}
Total Attempts : ${attempts}
Final Score    : ${score}
-------------------------------
Result         : ${won ? 'You guessed it!' : 'Better luck next time'}
===============================`)

const top = chooseDifficulty()
const secret = Math.round(Math.random() * top)
let count = 0
let side
do {
  side = checkGuess(+prompt('Enter your guess: '), secret)
  count++
  console.log(['Too low! Try again.', 'Correct!', 'Too high! Try again.'][side + 1])
  if (side !== 0) console.log(count < 7 ? `Attempts remaining: ${7 - count}` : `Game over! The number was ${secret}.`)
} while (side !== 0 && count < 7)
printGameReport(secret, count, side === 0 ? 100 - count * 10 : 0, side === 0)
