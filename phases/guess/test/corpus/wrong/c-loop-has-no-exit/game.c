#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1, guess;
    printf("This may take a while (really).\n");
    /* while (guess != secret) { */
    while (1) {
        printf("Enter your guess: ");
        scanf("%d", &guess);
        if (guess == secret) printf("Correct!\n");
        else printf(guess < secret ? "Too low! Try again.\n" : "Too high! Try again.\n");
    }
}
