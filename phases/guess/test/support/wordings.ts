const THICK = "=".repeat(31);

/** What a game says. `{expression}` stands for a number. */
const exact = {
  menu: "Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n",
  choose: "Enter choice: ",
  prompt: "Enter your guess: ",
  low: "Too low! Try again.",
  high: "Too high! Try again.",
  right: "Correct!",
  countdown: "Attempts remaining: {left}",
  loss: "Game over! The number was {number}.",
  report: [
    THICK,
    "         GAME RESULT",
    THICK,
    "Correct Number : {number}",
    "Total Attempts : {attempts}",
    "Final Score    : {score}",
    "-".repeat(31),
  ].join("\n"),
  won: `Result         : You guessed it!\n${THICK}`,
  lost: `Result         : Out of attempts\n${THICK}`,
};

export const wordings = {
  exact,
  aboutTheGuess: {
    ...exact,
    prompt: "Your guess? ",
    low: "Incorrect! You guessed {guess}, which is too small.",
    high: "Incorrect! You guessed {guess}, which is too big.",
    right: "Well done!",
    loss: "Sorry, the correct number was {number}.",
  },
  aboutTheSecret: {
    ...exact,
    low: "The number is greater than {guess}.",
    high: "The number is less than {guess}.",
    right: "You got it!",
    countdown: "You have {left} tries left.",
  },
  aboutTheNextGuess: {
    menu: "1) easy, up to 50   2) medium, up to 100   3) hard, up to 500",
    choose: "Level: ",
    prompt: "> ",
    low: "Go higher!",
    high: "Go lower!",
    right: "Bingo!",
    countdown: "{left} guesses left",
    loss: "You ran out of guesses. It was {number}.",
    report: "Secret: {number}, guesses used: {attempts}, points: {score}",
    won: "You win.",
    lost: "You lose.",
  },
  arabic: {
    menu: "اختر المستوى:\n١. سهل\n٢. متوسط\n٣. صعب",
    choose: "اختيارك: ",
    prompt: "أدخل تخمينك: ",
    low: "تخمينك صغير جدًا",
    high: "تخمينك كبير جدًا",
    right: "صحيح! أحسنت",
    countdown: "المحاولات المتبقية: {left}",
    loss: "انتهت اللعبة! كان الرقم {number}",
    report: "الرقم: {number}\nعدد المحاولات: {attempts}\nالنقاط: {score}",
    won: "لقد فزت",
    lost: "لقد خسرت",
  },
} satisfies Record<string, typeof exact>;
