// Guess the number.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Returns a random whole number from min to max, both included.
int rand_int(int min, int max) {
    // TODO: Replace the 0 with a formula that uses rand(), min and max.
    return 0;
}

int main(void) {
    // TODO: Seed the random generator from the clock.

    // TODO: Call rand_int to draw a number from 1 to 100, and keep it
    // in a variable named secret. Do not print it.

    return 0;
}
