#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int read_number(const char *prompt) {
  char line[64];
  int value;
  for (;;) {
    fputs(prompt, stdout);
    if (fgets(line, sizeof line, stdin) == NULL) exit(0);
    if (sscanf(line, "%d", &value) == 1) return value;
    puts("That is not a number.");
  }
}

static int check_guess(int guess, int number) { return (guess > number) - (guess < number); }

static int choose_difficulty(void) {
  static const int tops[] = {50, 100, 500};
  int choice;
  puts("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n");
  do {
    choice = read_number("Enter choice: ");
  } while (choice < 1 || choice > 3);
  return tops[choice - 1];
}

static void print_game_report(int number, int attempts, int score, bool won) {
  puts("===============================\n         GAME RESULT\n===============================");
  printf("%-15s: %d\n", "Correct Number", number);
  printf("%-15s: %d\n", "Total Attempts", attempts);
  printf("%-15s: %d\n", "Final Score", score);
  puts("-------------------------------");
  printf("%-15s: %s\n", "Result", won ? "You guessed it!" : "No luck this time");
  puts("===============================");
}

int main(void) {
  int top = choose_difficulty();
  int number = 1 + random() % top;
  srandom((unsigned)time(NULL));
  int left = 7;
  bool won = false;
  while (left > 0 && !won) {
    int guess = read_number("Enter your guess: ");
    left--;
    switch (check_guess(guess, number)) {
      case -1: puts("Too low! Try again."); break;
      case 1: puts("Too high! Try again."); break;
      default: puts("Correct!"); won = true;
    }
    if (!won && left > 0) printf("Attempts remaining: %d\n", left);
  }
  if (!won) printf("Game over! The number was %d.\n", number);
  print_game_report(number, 7 - left, won ? 10 * (left + 1) : 0, won);
}
