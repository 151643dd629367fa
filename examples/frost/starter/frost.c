#include <stdio.h>

int main(void) {
    int degrees;
    while (scanf("%d", &degrees) == 1) {
        // TODO: Keep what you need to know about the nights so far.
    }
    // TODO: Print the summary.
    return 0;
}
