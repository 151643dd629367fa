#include <stdio.h>

int main(void)
{
    int guess = 0;
    printf("I'm thinking of a number between 1 and 100.\n");
    printf("Guess my number.\n");
    while (guess != 64) {
        printf("Your guess? ");
        scanf("%d", &guess);
        if (guess < 64)
            printf("Too low!\n");
        if (guess > 64)
            printf("Too high!\n");
    }
    printf("You got it!\n");
    return 0;
}
