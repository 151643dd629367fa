// Books a summer holiday.

#include <stdbool.h>
#include <stdio.h>

int main(void) {
    bool booked = false;
    while (!booked) {
        printf("Which month? ");
        int month = 0;
        scanf("%d", &month);

        if (month < 1 || month > 12) {
            printf("There is no such month.\n");
        } else if (month < 6) {
            printf("Too early.\n");
        } else if (month > 8) {
            printf("Too late.\n");
        } else {
            printf("Enjoy your holiday!\n");
            booked = true;
        }
    }

    return 0;
}
