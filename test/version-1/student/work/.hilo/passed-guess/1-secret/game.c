// Guess the number.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Returns a random whole number from min to max, both included.
int rand_int(int min, int max) {
    return min + rand() % (max - min + 1);
}

int main(void) {
    srand(time(NULL));
    int secret = rand_int(1, 100);
    (void)secret; // Marks it as unused on purpose, until phase 3.

    printf("Enter your guess: ");
    int guess = 0;
    scanf("%d", &guess);

    // TODO: Tell the player if the guess is too low, too high or right.

    return 0;
}
