#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <stdbool.h>
#define MAX_TRIES 7
int checkGuess(int guess, int number) { return (guess > number) - (guess < number); }
int chooseDifficulty(void) {
  int c;
  do {
    printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
    if (scanf("%d", &c) != 1) exit(0);
  } while (c < 1 || c > 3);
  switch (c) { case 1: return 50; case 2: return 100; default: return 500; }
}
void printGameReport(int number, int attempts, int score, bool won) {
  puts("===============================\n         GAME RESULT\n===============================");
  printf("Correct Number : %d\nTotal Attempts : %d\nFinal Score    : %d\n", number, attempts, score);
  puts("-------------------------------");
  printf("Result         : %s\n", won ? "You guessed it!" : "Better luck next time");
  puts("===============================");
}
int main(void) {
  srand(time(NULL));
  int max = chooseDifficulty();
  int n = rand() % max + 1, g, a = 0; bool won = false;
  printf("You have 7 attempts. You start with 100 points and lose 10 for each attempt.\n");
  while (a < MAX_TRIES && !won) {
    printf("Enter your guess: ");
    if (scanf("%d", &g) != 1) return 0;
    a++;
    int r = checkGuess(g, n);
    if (r == 0) { won = true; puts("Correct!"); }
    if (r < 0) puts("Too low!"); if (r > 0) puts("Too high!"); else if (r) { puts("Correct!"); won = true; } if (!won) { if (a < MAX_TRIES) printf("Attempts remaining: %d\n", MAX_TRIES - a); }
  }
  if (!won) printf("Game over! The number was %d.\n", n);
  printGameReport(n, a, won ? 100 - 10 * a : 0, won);
  return 0;
}
