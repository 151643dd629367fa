// A door with a code and an alarm.

#include <stdbool.h>
#include <stdio.h>

#define MAX_TRIES 3

int main(void) {
    int code = 2468;
    int tries = 0;
    bool opened = false;

    while (!opened && tries < MAX_TRIES) {
        printf("Door code? ");
        int typed = 0;
        scanf("%d", &typed);
        tries++;

        if (typed == code) {
            printf("The door opens.\n");
            opened = true;
        } else {
            printf("Still locked.\n");
        }

        int left = MAX_TRIES - tries;
        if (!opened && left > 0) {
            printf("Tries left: %d\n", left);
        }
    }

    if (!opened) {
        printf("The alarm rings after %d tries.\n", tries);
    }

    return 0;
}
