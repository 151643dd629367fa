#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int tops[4];
const char *results[2];

int checkGuess(int guess, int number) { return (guess > number) - (guess < number); }

int chooseDifficulty(void) {
  int level = 2;
  printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
  scanf("%d", &level);
  return tops[level >= 1 && level <= 3 ? level : 2];
}

void printGameReport(int number, int attempts, int score, int won) {
  printf("===============================\n         GAME RESULT\n===============================\n");
  printf("Correct Number : %d\nTotal Attempts : %d\nFinal Score    : %d\n", number, attempts, score);
  printf("-------------------------------\nResult         : %s\n===============================\n", results[won]);
}

int main(void) {
  tops[1] = 50, tops[2] = 100, tops[3] = 500;
  results[0] = "Out of attempts", results[1] = "You guessed it!";
  srand(time(NULL));
  int top = chooseDifficulty(), number = rand() % top + 1, attempts = 0, side = 1, guess;
  while (side != 0 && attempts < 7) {
    printf("Enter your guess: ");
    if (scanf("%d", &guess) != 1) return 0;
    attempts++;
    side = checkGuess(guess, number);
    puts(side < 0 ? "Too low!" : side > 0 ? "Too high!" : "Correct!");
    if (side != 0 && attempts < 7) printf("Attempts remaining: %d\n", 7 - attempts);
  }
  if (side != 0) printf("Game over! The number was %d.\n", number);
  printGameReport(number, attempts, side == 0 ? 100 - 10 * attempts : 0, side == 0);
}
