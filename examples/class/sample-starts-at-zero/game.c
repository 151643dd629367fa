#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
  int choice, range, guess;
  int tries = 0;
  srand(time(NULL));

  printf("Choose Difficulty:\n");
  printf("1. Easy   (1 - 50)\n");
  printf("2. Medium (1 - 100)\n");
  printf("3. Hard   (1 - 500)\n\n");
  printf("Enter choice: ");
  scanf("%d", &choice);
  if (choice == 1) range = 50;
  else if (choice == 2) range = 100;
  else range = 500;

  int secret = rand() % range;

  do {
    printf("Enter your guess: ");
    scanf("%d", &guess);
    tries = tries + 1;
    if (guess < secret) printf("Too low! Try again.\n");
    if (guess > secret) printf("Too high! Try again.\n");
    if (guess != secret && tries < 7) printf("Attempts remaining: %d\n", 7 - tries);
  } while (guess != secret && tries < 7);

  if (guess == secret) {
    printf("Correct!\n");
    printf("Final Score    : %d\n", 100 - tries * 10);
  } else {
    printf("Game over! The number was %d.\n", secret);
  }
  return 0;
}
