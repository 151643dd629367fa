#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX_ATTEMPTS 7

int rand_int(int min, int max) {
    return min + rand() % (max - min + 1);
}

int main(void) {
    srand(time(NULL));

    printf("Choose Difficulty:\n");
    printf("1. Easy   (1 - 50)\n");
    printf("2. Medium (1 - 100)\n");
    printf("3. Hard   (1 - 500)\n");
    printf("\n");
    printf("Enter choice: ");
    int choice = 0;
    scanf("%d", &choice);

    int top = 100;
    if (choice == 1) {
        top = 50;
    } else if (choice == 3) {
        top = 500;
    }

    int secret = rand_int(1, top);
    int attempts = 0;
    bool won = false;

    while (!won && attempts < MAX_ATTEMPTS) {
        printf("Enter your guess: ");
        int guess = 0;
        scanf("%d", &guess);
        attempts++;

        if (guess < secret) {
            printf("Too low! Try again.\n");
        } else if (guess > secret) {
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

    if (won) {
        int score = 100 - 10 * attempts;
        printf("Score: 100 - 10 x %d = %d\n", attempts, score);
    } else {
        printf("Game over! The number was %d.\n", secret);
    }

    return 0;
}
