#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int n = 1 + rand() % 100, g, used = 0;
    printf("Welcome to the Number Guessing Game!\nI'm thinking of a number between 1 and 100. Try to guess it!\n");
    while (used++ < 7) {
        printf("Enter your guess: ");
        scanf("%d", &g);
        if (g == n) {
            printf("Congratulations! You guessed the right number in %d attempts.\n", used);
            return 0;
        }
        if (g >= n - 6 && g <= n + 6) printf("You're very close!\n");
        printf(g < n ? "Too low! Try again.\n" : "Too high! Try again.\n");
    }
    printf("You lose! It was %d.\n", n);
}
