#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int rand_int(int min, int max) { return rand() % (max - min + 1) + min; }

int main(void) {
    srand(time(NULL));
    int secret = rand_int(1, 100);
    int guess;
    scanf("%d", &guess);
    printf("Enter your guess: ");
    return 0;
}
