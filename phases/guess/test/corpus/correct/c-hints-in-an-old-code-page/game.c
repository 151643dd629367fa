#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1, guess = 0;
    while (guess != secret) {
        printf("Enter your guess: ");
        if (scanf("%d", &guess) != 1) return 0;
        puts(guess < secret ? "\xb2\xc2\xd0\xa1\xc1\xcb" : guess > secret ? "\xb2\xc2\xb4\xf3\xc1\xcb" : "Correct!");
    }
}
