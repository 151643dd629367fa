// A till.

#include <stdio.h>

int main(void) {
    int price = 20;
    printf("How much do you pay? ");
    int paid = 0;
    scanf("%d", &paid);

    if (paid < price) {
        printf("That is not enough.\n");
    } else if (paid > price) {
        printf("Here is your change.\n");
    } else {
        printf("Just right, thank you.\n");
    }

    return 0;
}
