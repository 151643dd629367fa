// Guess the number.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Returns a random whole number from min to max, both included.
int rand_int(int min, int max) {
    return min + rand() % (max - min + 1);
}

int main(void) {
    srand(time(NULL));

    // TODO: Print the menu and read the player's choice.

    // TODO: Let the choice set the top of the range: 50, 100 or 500.
    int secret = rand_int(1, 100);
    int attempts = 0;
    bool won = false;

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
    }
    (void)attempts; // Marks it as unused on purpose, until phase 6.

    return 0;
}
