// A till for a queue of customers.

#include <stdbool.h>
#include <stdio.h>

void serveCustomer(void) {
    int total = 0;
    bool done = false;

    while (!done) {
        printf("Price, or 0 to finish? ");
        int price = 0;
        scanf("%d", &price);
        total = total + price;
        done = price == 0;
    }
    printf("To pay: %d\n", total);
}

int main(void) {
    bool more = true;
    while (more) {
        serveCustomer();

        printf("Another customer? (y/n): ");
        char answer = 'n';
        scanf(" %c", &answer);
        more = answer == 'y';
    }
    printf("The shop is closed.\n");

    return 0;
}
