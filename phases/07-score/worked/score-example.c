// Throw a six, and win a prize.

#include <stdbool.h>
#include <stdio.h>

int main(void) {
    int turns = 0;
    bool six = false;

    while (!six) {
        printf("What did you throw? ");
        int face = 0;
        scanf("%d", &face);
        turns++;

        if (face == 6) {
            six = true;
        }
    }

    int prize = 30 - 5 * turns;
    printf("Prize : %d\n", prize);

    return 0;
}
