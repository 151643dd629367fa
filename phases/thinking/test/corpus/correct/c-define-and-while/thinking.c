#include <stdio.h>

#define SECRET 64

int main(void)
{
    int guess = 0;
    printf("I'm thinking of a number between 1 and 100.\n");
    printf("Guess my number.\n");
    while (guess != SECRET) {
        printf("Your guess? ");
        scanf("%d", &guess);
        if (guess < SECRET)
            printf("Too low!\n");
        if (guess > SECRET)
            printf("Too high!\n");
    }
    printf("You got it!\n");
    return 0;
}
