#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int number(void) {
    int c, n = 0;
    while ((c = getchar()) != '\n' && c != EOF)
        if (c >= '0' && c <= '9') n = n * 10 + c - '0';
    return n;
}

int main(void) {
    int tops[4] = {100, 50, 100, 500}, left, secret, g;
    time_t t;
    srand((unsigned) time(&t));
    printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
    secret = rand() % tops[number() % 4] + 1;
    while (1) {
        printf("Enter your guess: ");
        g = number();
        if (g == secret) goto win;
        puts(g < secret ? "Too low! Try again." : "Too high! Try again.");
        if (--left == 0) goto lose;
        printf("Attempts remaining: %d\n", left);
    }
win:
    puts("Correct!");
    return 0;
lose:
    printf("Game over! The number was %d.\n", secret);
    return 0;
}
