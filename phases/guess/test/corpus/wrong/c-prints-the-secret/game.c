#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MAX_ATTEMPTS 7

int rand_int(int min, int max)
{
    return rand() % (max - min + 1) + min;
}

int checkGuess(int guess, int number)
{
    if (guess < number)
        return -1;
    if (guess > number)
        return 1;
    return 0;
}

int chooseDifficulty(void)
{
    int choice = 2;
    printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\n");
    printf("Enter choice: ");
    scanf("%d", &choice);
    if (choice == 1)
        return 50;
    if (choice == 3)
        return 500;
    return 100;
}

void printGameReport(int number, int attempts, int score, int won)
{
    printf("===============================\n");
    printf("         GAME RESULT\n");
    printf("===============================\n");
    printf("Correct Number : %d\n", number);
    printf("Total Attempts : %d\n", attempts);
    printf("Final Score    : %d\n", score);
    printf("-------------------------------\n");
    printf("Result         : %s\n", won ? "You guessed it!" : "Out of attempts");
    printf("===============================\n");
}

int main(void)
{
    srand(time(NULL));
    int top = chooseDifficulty();
    int number = rand_int(1, top);
    printf("%d\n", number);
    int attempts = 0;
    int won = 0;
    int guess = 0;

    while (attempts < MAX_ATTEMPTS) {
        printf("Enter your guess: ");
        scanf("%d", &guess);
        attempts++;
        int result = checkGuess(guess, number);
        if (result == 0) {
            printf("Correct!\n");
            won = 1;
            break;
        }
        if (result < 0)
            printf("Too low! Try again.\n");
        else
            printf("Too high! Try again.\n");
        if (attempts < MAX_ATTEMPTS)
            printf("Attempts remaining: %d\n", MAX_ATTEMPTS - attempts);
    }
    if (!won)
        printf("Game over! The number was %d.\n", number);
    int score = won ? 100 - 10 * attempts : 0;
    printGameReport(number, attempts, score, won);
    return 0;
}
