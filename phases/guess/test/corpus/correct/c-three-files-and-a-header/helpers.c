#include <stdio.h>
#include "helpers.h"

int checkGuess(int guess, int number) {
    return guess == number ? 0 : guess < number ? -1 : 1;
}

int chooseDifficulty(void) {
    int c;
    printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
    scanf("%d", &c);
    return c == 1 ? 50 : c == 2 ? 100 : 500;
}
