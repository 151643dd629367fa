// Sells a box of eggs.

#include <stdio.h>

int main(void) {
    printf("Pick a box:\n");
    printf("1. Small\n");
    printf("2. Family\n");
    printf("3. Tray\n");
    printf("\n");
    printf("Which one? ");
    int box = 0;
    scanf("%d", &box);

    int eggs = 12;
    if (box == 1) {
        eggs = 6;
    } else if (box == 3) {
        eggs = 30;
    }

    int price = 2 * eggs;
    printf("To pay: %d\n", price);

    return 0;
}
