// A door with a code.

#include <stdbool.h>
#include <stdio.h>

int main(void) {
    int code = 2468;
    int tries = 0;
    bool opened = false;

    while (!opened) {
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
    }
    printf("Tries: %d\n", tries);

    return 0;
}
