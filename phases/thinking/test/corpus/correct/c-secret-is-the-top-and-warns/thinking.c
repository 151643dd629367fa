#include <stdbool.h>
#include <stdio.h>

#define SECRET 100

int main(void) {
    printf("I'm thinking of a number between 1 and 100.\n");
    printf("Guess my number.\n");

    bool won = false;
    while (!won) {
        printf("Your guess? ");
        int guess = 0;
        if (scanf("%d", &guess) != 1) {
            return 1; // That was not a number, or the input has ended.
        }

        if (guess < 1 || guess > 100) {
            printf("Out of range! Stay between 1 and 100.\n");
        } else if (guess < SECRET) {
            printf("Too low!\n");
        } else if (guess > SECRET) {
            printf("Too high!\n");
        } else {
            printf("You got it!\n");
            won = true;
        }
    }

    return 0;
}
