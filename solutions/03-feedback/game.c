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

    printf("Enter your guess: ");
    int guess = 0;
    scanf("%d", &guess);

    if (guess < secret) {
        printf("Too low! Try again.\n");
    } else if (guess > secret) {
        printf("Too high! Try again.\n");
    } else {
        printf("Correct!\n");
    }

    return 0;
}
