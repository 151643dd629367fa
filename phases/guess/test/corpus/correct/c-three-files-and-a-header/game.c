#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "helpers.h"

int main() {
    srand(time(0));
    int max = chooseDifficulty();
    int secret = (int)(rand() / (RAND_MAX + 1.0) * max) + 1;
    int tries = 0, guess, r;
    do {
        printf("Enter your guess: ");
        scanf(" %d", &guess);
        tries += 1;
        r = checkGuess(guess, secret);
        if (r == -1) printf("Too low!\n");
        if (r == 1) printf("Too high!\n");
        if (r != 0 && tries < LIMIT) printf("Attempts remaining: %d\n", LIMIT - tries);
    } while (r != 0 && tries < LIMIT);
    if (r == 0) printf("Correct!\n");
    else printf("Game over! The number was %d.\n", secret);
    printGameReport(secret, tries, r == 0 ? 100 - tries * 10 : 0, r == 0);
    return 0;
}
