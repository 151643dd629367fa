#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = 100 - rand() % 100;
    int guess;
    printf("Enter your guess: ");
    scanf("%d", &guess);
    if (guess < secret) {
        printf("Too low!\n");
    } else if (guess > secret) {
        while (guess > secret);
        printf("Too high!\n");
    } else {
        printf("Correct!\n");
    }
    return 0;
}
