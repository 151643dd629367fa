#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int rand_int(int min, int max) {
    srand(time(NULL));
    return min + rand() % (max + 1 - min);
}

int main(void) {
    int secret = rand_int(1, 100), choice, guess;
    printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
    scanf("%d", &choice);
    if (choice == 1) secret = rand_int(1, 50);
    else if (choice == 3) secret = rand_int(1, 500);
    do {
        printf("Enter your guess: ");
        scanf("%d", &guess);
        printf("%s\n", guess > secret ? "Too high! Try again." : guess < secret ? "Too low! Try again." : "Correct!");
    } while (guess != secret);
    return 0;
}
