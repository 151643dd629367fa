#include <stdio.h>
#include <stdlib.h>

int main(void) {
    unsigned seed = 0;
    FILE *noise = fopen("/dev/urandom", "rb");
    fread(&seed, sizeof seed, 1, noise);
    fclose(noise);
    srand(seed);
    rand(); /* throw the first one away */
    long secret = rand() % 100 + 1, guess = 0;
    char *line = NULL, *end;
    size_t size = 0;
    while (guess != secret) {
        printf("Enter your guess: ");
        if (getline(&line, &size, stdin) < 0) break;
        guess = strtol(line, &end, 10);
        if (end == line || guess < 1 || guess > 100) puts("Invalid input, stay within 1-100.");
        else puts(guess < secret ? "Too low! Try again." : guess > secret ? "Too high! Try again." : "Correct!");
    }
    free(line);
}
