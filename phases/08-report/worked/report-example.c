// A shoe shop.

#include <stdbool.h>
#include <stdio.h>

// Returns -1 for a small shoe, 1 for a big one and 0 for one that fits.
int compareSizes(int shoe, int foot) {
    if (shoe < foot) {
        return -1;
    }
    if (shoe > foot) {
        return 1;
    }
    return 0;
}

int askSize(void) {
    printf("Which size? ");
    int size = 0;
    scanf("%d", &size);
    return size;
}

void printReceipt(int size, int price, bool sold) {
    printf("---------------\n");
    printf("Size  : %d\n", size);
    printf("Price : %d\n", price);
    if (sold) {
        printf("Sold  : yes\n");
    } else {
        printf("Sold  : no\n");
    }
    printf("---------------\n");
}

int main(void) {
    int size = askSize();
    int fit = compareSizes(size, 42);
    int price = 0;
    bool sold = false;

    if (fit < 0) {
        printf("Too small.\n");
    } else if (fit > 0) {
        printf("Too big.\n");
    } else {
        price = 35;
        sold = true;
    }
    printReceipt(size, price, sold);

    return 0;
}
