#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int roll(void) {
    return rand() % 6 + 1;
}

int main(void) {
    srand(time(NULL));
    // TODO: play rounds of two dice, as the lesson describes.
    return 0;
}
