#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int chooseDifficulty();
int checkGuess(int, int);
void printGameReport(int, int, int, int);

int main() {
    int g, n, max, tries = 0, score = 100, won = 0, r;
    srand(time(0));
    max = chooseDifficulty();
    n = rand() % max + 1;
    do {
        printf("Enter your guess: ");
        scanf("%d", &g);
        tries++;
        r = checkGuess(g, n);
        if (r == 0) {
            printf("Correct!\n");
            won = 1;
            break;
        } else if (r == -1)
            printf("Too low! Try again.\n");
        else
            printf("Too high! Try again.\n");
        score -= 10;
        if (tries < 7)
            printf("Attempts remaining: %d\n", 7 - tries);
    } while (tries < 7);
    if (tries == 7)
        printf("Sorry, the correct number was %d.\n", n);
    printGameReport(n, tries, score, won);
    return 0;
}

int chooseDifficulty() {
    int c;
    printf(
        "Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
    scanf("%d", &c);
    switch (c) {
    case 1:
        return 50;
    case 2:
        return 100;
    case 3:
        return 500;
    default:
        printf("Invalid\n");
        return chooseDifficulty();
    }
}

int checkGuess(int g, int n) {
    return g < n ? -1 : g > n;
}

void printGameReport(int n, int a, int s, int w) {
    printf(
        "===============================\n         GAME RESULT\n===============================\nCorrect Number : %d\nTotal Attempts : %d\nFinal Score    : %d\n-------------------------------\nResult         : %s\n===============================\n",
        n, a, s, w ? "You guessed it!" : "Out of attempts");
}
