#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int zahl = rand() % 100 + 1, tipp;
    do {
        printf("Dein Tipp: ");
        scanf("%d", &tipp);
        if (tipp < zahl) printf("Leider zu niedrig.\n");
        else if (tipp > zahl) printf("Leider zu hoch.\n");
    } while (tipp != zahl);
    printf("Glückwunsch, gewonnen!\n");
    return 0;
}
