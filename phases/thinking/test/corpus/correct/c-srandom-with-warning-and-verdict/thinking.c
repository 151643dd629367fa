#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srandom(time(NULL));
    int secret = random() % 100 + 1;
    int guess;
    puts("I'm thinking of a number between 1 and 100.\nGuess my number.");
    do {
        printf("Your guess? ");
        scanf("%d", &guess);
        if (guess < 1 || guess > 100) puts("Remember: between 1 and 100.");
        if (guess < secret) puts("Too low!");
        else if (guess > secret) puts("Too high!");
        else puts("You got it!");
    } while (guess != secret);
}
