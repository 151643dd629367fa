#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int rand_int(int min, int max) {
    return min + rand() % (max - min + 1);
}

int main(void) {
    srand(time(NULL));
    int secret = rand_int(1, 100);

    int guess = 0;
    printf("Enter your guess: ")
    scanf("%d", &guess);
    return 0;
}
