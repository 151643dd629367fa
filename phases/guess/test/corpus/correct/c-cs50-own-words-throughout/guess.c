#include <cs50.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int check_guess(int guess, int number);
int choose_difficulty(void);
void print_game_report(int number, int attempts, int score, bool won);

int main(void)
{
    srand(time(NULL));
    string name = get_string("What's your name? ");
    printf("hello, %s\n", name);
    int number = rand() % choose_difficulty() + 1;
    int used = 0;
    while (used < 7)
    {
        int side = check_guess(get_int("Guess: "), number);
        used++;
        if (side == 0)
        {
            printf("Well done, %s, that's it!\n", name);
            print_game_report(number, used, 80 - used * 10, true);
            return 0;
        }
        printf("My number is %s. You have %i tries left.\n", side < 0 ? "bigger" : "smaller", 7 - used);
    }
    print_game_report(number, used, 0, false);
    return 1;
}

int check_guess(int guess, int number)
{
    if (guess == number)
    {
        return 0;
    }
    return guess < number ? -1 : 1;
}

int choose_difficulty(void)
{
    int level;
    do
    {
        level = get_int("Level (1 = easy, 2 = medium, 3 = hard): ");
    }
    while (level < 1 || level > 3);
    return level == 1 ? 50 : level == 2 ? 100 : 500;
}

void print_game_report(int number, int attempts, int score, bool won)
{
    printf("%s\nThe secret was %i.\nYou used %i guesses.\nPoints: %i\n", won ? "You won!" : "You lost.", number, attempts, score);
}
