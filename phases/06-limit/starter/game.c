// Guess the number.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// TODO: Give the limit of seven attempts a name.

// Returns a random whole number from min to max, both included.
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

    // TODO: Also stop when the attempts run out.
    while (!won) {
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

        // TODO: After each wrong guess but the last, say how many
        // attempts remain.
    }
    (void)attempts; // Marks it as unused on purpose, until phase 6.

    // TODO: If the player lost, show the secret.

    return 0;
}
