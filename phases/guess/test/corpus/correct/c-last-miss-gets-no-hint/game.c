#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <math.h>

int main() {
    char buf[32];
    srand(time(NULL));
    printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
    fgets(buf, 32, stdin);
    int max = buf[0] == '1' ? 50 : buf[0] == '3' ? 500 : 100;
    int num = (int) floor((double) rand() / ((double) RAND_MAX + 1) * max) + 1;
    int n = 0;
    do {
        printf("Enter your guess: ");
        fgets(buf, 32, stdin);
        n++;
        fprintf(stderr, "[debug] num=%d n=%d\n", num, n);
        if (atoi(buf) == num) printf("Correct!\n");
        else if (n == 7) printf("Game over! The number was %d.\n", num);
        else printf("Too %s! Try again.\nAttempts remaining: %d\n", atoi(buf) < num ? "low" : "high", 7 - n);
    } while (atoi(buf) != num && n < 7);
}
