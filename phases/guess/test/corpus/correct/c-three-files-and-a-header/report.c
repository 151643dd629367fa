#include <stdio.h>
#include "helpers.h"

static void line(char c) {
    for (int i = 0; i < 40; i++) putchar(c);
    putchar('\n');
}

void printGameReport(int number, int attempts, int score, int won) {
    line('=');
    printf("\tGAME RESULT\n");
    line('=');
    printf("Correct Number : %d\nTotal Attempts : %d\nFinal Score    : %d\n", number, attempts, score);
    line('-');
    if (won) printf("Result         : You guessed it!\n");
    else printf("Result         : You lost\n");
    line('=');
}
