#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int lowest = 0;
    int highest = 0;
    printf("Borne basse : ");
    scanf("%d", &lowest);
    printf("Borne haute : ");
    scanf("%d", &highest);
    if (highest < lowest) {
        printf("There are no numbers in that range.\n");
        return 1;
    }

    srandom(time(NULL));
    int secret = lowest + random() % (highest - lowest + 1);

    printf("I'm thinking of a number between %d and %d.\n", lowest, highest);
    printf("Guess my number.\n");

    bool won = false;
    while (!won) {
        printf("Your guess? ");
        int guess = 0;
        if (scanf("%d", &guess) != 1) {
            return 1; // That was not a number, or the input has ended.
        }

        if (guess < lowest || guess > highest) {
            printf("Out of range! Stay between %d and %d.\n", lowest, highest);
        } else if (guess < secret) {
            printf("Too low!\n");
        } else if (guess > secret) {
            printf("Too high!\n");
        } else {
            printf("You got it!\n");
            won = true;
        }
    }

    return 0;
}
