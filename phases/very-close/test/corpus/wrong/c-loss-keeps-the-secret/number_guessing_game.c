#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void play(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1, guess, left = 7;
    puts("Welcome to the Number Guessing Game!");
    puts("I'm thinking of a number between 1 and 100. Try to guess it!");
    do {
        printf("Enter your guess: ");
        scanf("%d", &guess);
        left--;
        if (guess == secret) break;
        puts(abs(secret - guess) < 6 ? "You're very close!" : guess > secret ? "Too high! Try again." : "Too low! Try again.");
        printf("(%d left)\n", left);
    } while (left);
    if (guess == secret) printf("Congratulations! You guessed the right number in %d attempts.\n", 7 - left);
    else printf("Out of guesses!\n");
}

int main(void) {
    char c;
    do {
        play();
        printf("Do you want to play again? (y/n): ");
    } while (scanf(" %c", &c) == 1 && c == 'y');
    puts("Thanks for playing! Goodbye!");
}
