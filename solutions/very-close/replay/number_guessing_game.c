// The number guessing game.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX_ATTEMPTS 7
#define CLOSE_DISTANCE 5

void playRound(void) {
    int secret = 1 + rand() % 100;
    int attempts = 0;
    bool won = false;

    while (!won && attempts < MAX_ATTEMPTS) {
        printf("Enter your guess: ");
        int guess = 0;
        scanf("%d", &guess);
        attempts++;

        if (guess == secret) {
            won = true;
        } else if (abs(guess - secret) <= CLOSE_DISTANCE) {
            printf("You're very close!\n");
        } else if (guess < secret) {
            printf("Too low! Try again.\n");
        } else {
            printf("Too high! Try again.\n");
        }
    }

    if (won) {
        printf("Congratulations! You guessed the right number in %d attempts.\n", attempts);
    } else {
        printf("Out of attempts! The number was %d.\n", secret);
    }
}

int main(void) {
    srand(time(NULL));

    printf("Welcome to the Number Guessing Game!\n");
    printf("I'm thinking of a number between 1 and 100. Try to guess it!\n");

    bool again = true;
    while (again) {
        playRound();

        printf("Do you want to play again? (y/n): ");
        char answer = 'n';
        scanf(" %c", &answer);
        again = answer == 'y' || answer == 'Y';
    }
    printf("Thanks for playing! Goodbye!\n");

    return 0;
}
