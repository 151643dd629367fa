#include <stdio.h>
#include <time.h>

int random(int from, int to)
{
    return from + rand() % (to - from + 1);
}

int read(void)
{
    int n;
    scanf("%d", &n);
    return n;
}

main()
{
    int n, g;
    srand(time(0));
    n = random(1, 100);
    printf("Guess the number between 1 and 100\n");
    while ((g = read()) != n)
    {
        if (g > n) printf("Lower number please!\n");
        else printf("Higher number please!\n");
    }
    printf("You guessed the number!\n");
}
