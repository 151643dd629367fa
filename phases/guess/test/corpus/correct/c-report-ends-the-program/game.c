#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX_ATTEMPTS 7

int rand_int(int min, int max) {
    return min + rand() % (max - min + 1);
}

int readNumber(const char *prompt) {
    char line[100];
    int value = 0;

    while (true) {
        printf("%s", prompt);
        if (fgets(line, sizeof line, stdin) == NULL) {
            exit(0); // The input has ended, so no answer can come.
        }
        if (sscanf(line, "%d", &value) == 1) {
            return value;
        }
        printf("Please type a whole number.\n");
    }
}

int checkGuess(int guess, int number) {
    if (guess < number) {
        return -1;
    }
    if (guess > number) {
        return 1;
    }
    return 0;
}

int chooseDifficulty(void) {
    printf("Choose Difficulty:\n");
    printf("1. Easy   (1 - 50)\n");
    printf("2. Medium (1 - 100)\n");
    printf("3. Hard   (1 - 500)\n");
    printf("\n");
    int choice = readNumber("Enter choice: ");

    if (choice == 1) {
        return 50;
    }
    if (choice == 3) {
        return 500;
    }
    return 100;
}

void printGameReport(int number, int attempts, int score, bool won) {
    printf("===============================\n");
    printf("         GAME RESULT\n");
    printf("===============================\n");
    printf("Correct Number : %d\n", number);
    printf("Total Attempts : %d\n", attempts);
    printf("Final Score    : %d\n", score);
    printf("-------------------------------\n");
    if (won) {
        printf("Result         : You guessed it!\n");
    } else {
        printf("Result         : Out of attempts\n");
    }
    printf("===============================\n");
    exit(0);
}

int main(void) {
    srand(time(NULL));

    int top = chooseDifficulty();
    int secret = rand_int(1, top);
    int attempts = 0;
    bool won = false;

    while (!won && attempts < MAX_ATTEMPTS) {
        int guess = readNumber("Enter your guess: ");
        attempts++;

        int verdict = checkGuess(guess, secret);
        if (verdict < 0) {
            printf("Too low! Try again.\n");
        } else if (verdict > 0) {
            printf("Too high! Try again.\n");
        } else {
            printf("Correct!\n");
            won = true;
        }

        int remaining = MAX_ATTEMPTS - attempts;
        if (!won && remaining > 0) {
            printf("Attempts remaining: %d\n", remaining);
        }
    }

    int score = 0;
    if (won) {
        score = 100 - 10 * attempts;
    } else {
        printf("Game over! The number was %d.\n", secret);
    }
    printGameReport(secret, attempts, score, won);

    return 0;
}
