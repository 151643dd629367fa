// Takes an order for tickets.

#include <stdio.h>

int main(void) {
    printf("How many tickets? ");
    int tickets = 0;
    scanf("%d", &tickets);

    printf("Tickets ordered: %d\n", tickets);

    return 0;
}
