#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int level, top, guess, tries = 0;
    srand((unsigned int) time(NULL));
    printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
    scanf("%d", &level);
    top = level == 1 ? 50 : level == 2 ? 100 : 500;
    int answer = (rand() % top) + 1;
    while (tries < 7) {
        printf("Enter your guess: ");
        scanf("%d", &guess);
        tries++;
        if (guess == answer) {
            printf("You guessed %d and that is right!\n", guess);
            return 0;
        }
        printf("You guessed %d. Incorrect, that is too %s.\n", guess, guess < answer ? "small" : "big");
    }
    printf("Sorry! The correct number was %d\n", answer);
    return 0;
}
