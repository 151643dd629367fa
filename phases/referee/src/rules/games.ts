import type { Game, Rules } from "./types.ts";

export const guessRules: Rules = {
  range: [1, 100],
  levels: [50, 100, 500],
  attempts: 7,
  replay: false,
  score: true,
  secret: 73,
  wording: {
    prompt: "Enter your guess: ",
    low: "Too low! Try again.",
    high: "Too high! Try again.",
    correct: "Correct!",
    menu: "Choose Difficulty:",
    easy: "1. Easy   ({min} - {max})",
    medium: "2. Medium ({min} - {max})",
    hard: "3. Hard   ({min} - {max})",
    choice: "Enter choice: ",
    remaining: "Attempts remaining: {left}",
    loss: "Game over! The number was {secret}.",
    score: "Final Score    : {score}",
    reportBorder: "===============================",
    reportTitle: "         GAME RESULT",
    reportSecret: "Correct Number : {secret}",
    reportAttempts: "Total Attempts : {attempts}",
    reportDivider: "-------------------------------",
    reportWin: "Result         : You guessed it!",
    reportLoss: "Result         : Out of attempts",
  },
  without: [],
};

export const thinkingRules: Rules = {
  range: [1, 100],
  replay: false,
  score: false,
  secret: 64,
  wording: {
    opening: "I'm thinking of a number between {min} and {max}.",
    invitation: "Guess my number.",
    prompt: "Your guess? ",
    low: "Too low!",
    high: "Too high!",
    correct: "You got it!",
    outside: "Out of range! Stay between {min} and {max}.",
    lowest: "Lowest number? ",
    highest: "Highest number? ",
  },
  without: [],
};

export const veryCloseRules: Rules = {
  range: [1, 100],
  attempts: 7,
  close: 5,
  replay: true,
  score: false,
  secret: 62,
  wording: {
    welcome: "Welcome to the Number Guessing Game!",
    opening: "I'm thinking of a number between {min} and {max}. Try to guess it!",
    prompt: "Enter your guess: ",
    low: "Too low! Try again.",
    high: "Too high! Try again.",
    close: "You're very close!",
    correct: "Congratulations! You guessed the right number in {attempts} attempts.",
    loss: "Out of attempts! The number was {secret}.",
    again: "Do you want to play again? (y/n): ",
    goodbye: "Thanks for playing! Goodbye!",
  },
  without: [],
};

export const guessGame: Game = {
  id: "guess",
  rules: guessRules,
  phases: [
    { id: "secret" },
    { id: "input", needs: "secret" },
    { id: "feedback", needs: "input" },
    { id: "loop", needs: "feedback" },
    { id: "difficulty", needs: "loop" },
    { id: "limit", needs: "loop" },
    { id: "score", needs: "loop" },
    { id: "report", needs: "loop" },
  ],
};

export const thinkingGame: Game = {
  id: "thinking",
  rules: thinkingRules,
  phases: [
    { id: "game" },
    { id: "warning", needs: "game" },
    { id: "random", needs: "game" },
    { id: "own-range", needs: "random" },
  ],
};

export const veryCloseGame: Game = {
  id: "very-close",
  rules: veryCloseRules,
  phases: [{ id: "game" }, { id: "replay", needs: "game" }],
};
