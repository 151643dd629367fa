#include <stdio.h>
#include <stdlib.h>

int rand_int(int min, int max) {
    return (rand() % (max - min + 1)) + min;
}

int main() {
    int number = rand_int(1, 100);
    int guess;
    printf("Enter your guess: ");
    scanf("%d", &guess);
    if (guess == number)
        printf("Correct!\n");
    else if (guess < number)
        printf("Too low! Try again.\n");
    else
        printf("Too high! Try again.\n");
    return 0;
}
