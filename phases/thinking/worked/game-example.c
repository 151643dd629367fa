// A ticket machine.

#include <stdbool.h>
#include <stdio.h>

#define PRICE 20

int main(void) {
    printf("Exact money only.\n");

    bool sold = false;
    while (!sold) {
        printf("How much do you pay? ");
        int paid = 0;
        scanf("%d", &paid);

        if (paid < PRICE) {
            printf("That is not enough.\n");
        } else if (paid > PRICE) {
            printf("That is too much.\n");
        } else {
            printf("Here is your ticket.\n");
            sold = true;
        }
    }

    return 0;
}
