#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int level, guess, left = 7;
    srand(time(NULL));
    printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
    scanf("%d", &level);
    int secret = 1 + rand() % (level == 1 ? 50 : level == 2 ? 100 : 500);
    while (1) {
        printf("Enter your guess: ");
        scanf("%d", &guess);
        if (--left == 0) break;
        if (guess == secret) {
            puts("Correct!");
            break;
        }
        puts(guess < secret ? "Too low! Try again." : "Too high! Try again.");
        printf("Attempts remaining: %d\n", left);
    }
    if (guess != secret) printf("Game over! The number was %d.\n", secret);
}
