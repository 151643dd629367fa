#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int choice;
    srand(time(NULL));
    for (;;) {
        printf("1) Against the computer\n2) Leave\nPick: ");
        if (scanf("%d", &choice) != 1 || choice != 1) return 0;
        printf("1) Easy\n2) Medium\n3) Hard\nPick: ");
        if (scanf("%d", &choice) != 1) return 0;
        int top = choice == 1 ? 50 : choice == 2 ? 100 : 500;
        int secret = rand() % top + 1, guess = 0;
        while (guess != secret) {
            printf("Enter your guess: ");
            if (scanf("%d", &guess) != 1) return 0;
            puts(guess < secret ? "Too low!" : guess > secret ? "Too high!" : "Correct!");
        }
    }
}
