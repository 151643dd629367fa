// Weighs out flour.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define WANTED 250
#define MAX_TRIES 3

int main(void) {
    int tries = 0;
    bool done = false;

    while (!done && tries < MAX_TRIES) {
        printf("How many grams? ");
        int grams = 0;
        scanf("%d", &grams);
        tries++;

        if (grams == WANTED) {
            done = true;
        } else if (abs(grams - WANTED) <= 10) {
            printf("Almost!\n");
        } else if (grams < WANTED) {
            printf("Add some more.\n");
        } else {
            printf("Take some off.\n");
        }
    }

    if (done) {
        printf("Weighed out in %d tries.\n", tries);
    } else {
        printf("The recipe says %d grams.\n", WANTED);
    }

    return 0;
}
