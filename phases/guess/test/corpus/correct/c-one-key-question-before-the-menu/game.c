#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    char key;
    int level;
    srand(time(NULL));
    printf("Shall I greet you? (y/n) ");
    if (scanf(" %c", &key) != 1) return 0;
    if (key == 'y') puts("Hello!");
    printf("1. Easy\n2. Medium\n3. Hard\nLevel: ");
    if (scanf("%d", &level) == 1 && level >= 1 && level <= 3) {
        int top = level == 1 ? 50 : level == 2 ? 100 : 500;
        puts(level == 1 ? "A stroll." : level == 2 ? "A hike." : "A climb.");
        int secret = rand() % top + 1, guess = 0;
        while (guess != secret) {
            printf("Enter your guess: ");
            if (scanf("%d", &guess) != 1) return 0;
            puts(guess < secret ? "Too low!" : guess > secret ? "Too high!" : "Correct!");
        }
    }
}
