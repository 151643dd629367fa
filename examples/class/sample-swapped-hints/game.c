#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int rand_int(int min, int max) {
    int count = max - min + 1;
    return min + rand() % count;
}

int main(void) {
    srand(time(NULL));
    int secret = rand_int(1, 100);
    int guess = 0;

    while (guess != secret) {
        printf("Enter your guess: ");
        scanf("%d", &guess);

        if (secret < guess) {
            printf("Too low! Try again.\n");
        } else if (secret > guess) {
            printf("Too high! Try again.\n");
        } else {
            printf("Correct!\n");
        }
    }
    return 0;
}
