#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int rand_int(int min, int max)
{
    return rand() % (max - min + 1) + min;
}

int checkGuess(int guess, int number)
{
    if (guess < number) return -1;
    else if (guess > number) return 1;
    else return 0;
}

int chooseDifficulty()
{
    int level;
    printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\n");
    printf("Enter choice: ");
    scanf("%d", &level);
    switch (level)
    {
        case 1: return 50;
        case 2: return 100;
        default: return 500;
    }
}

void printGameReport(int number, int attempts, int score, int won)
{
    puts("===============================");
    puts("         GAME RESULT");
    puts("===============================");
    printf("Correct Number : %d\n", number);
    printf("Total Attempts : %d\n", attempts);
    printf("Final Score    : %d\n", score);
    puts("-------------------------------");
    printf("Result         : %s\n", won ? "You guessed it!" : "No luck");
    puts("===============================");
}

int main()
{
    srand(time(0));
    int number = rand_int(1, chooseDifficulty());
    int guess, attempts = 0, won = 0;

    while (attempts < 7)
    {
        printf("Enter your guess: ");
        scanf("%d", &guess);
        int result = checkGuess(guess, number);
        if (result == 0)
        {
            puts("Correct!");
            won = 1;
            break;
        }
        if (result == -1) puts("Too low! Try again.");
        else puts("Too high! Try again.");
        attempts++;
        if (attempts < 7) printf("Attempts remaining: %d\n", 7 - attempts);
    }

    if (!won) printf("Game over! The number was %d.\n", number);
    printGameReport(number, attempts, won ? 100 - 10 * attempts : 0, won);
    return 0;
}
