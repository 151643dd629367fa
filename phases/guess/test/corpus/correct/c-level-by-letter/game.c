#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    char level;
    int top = 0, guess = 0;
    srand(time(NULL));
    while (top == 0) {
        printf("Difficulty: (E)asy, (M)edium or (H)ard? ");
        if (scanf(" %c", &level) != 1) return 1;
        level = tolower(level);
        top = level == 'e' ? 50 : level == 'm' ? 100 : level == 'h' ? 500 : 0;
    }
    int secret = rand() % top + 1;
    while (guess != secret) {
        printf("Enter your guess: ");
        scanf("%d", &guess);
        if (guess < secret) printf("Too low! Try again.\n");
        if (guess > secret) printf("Too high! Try again.\n");
    }
    printf("Correct!\n");
}
