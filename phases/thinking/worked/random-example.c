// Picks a page of a book.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srandom(time(NULL));
    int page = 10 + random() % 11;
    printf("Read page %d.\n", page);

    return 0;
}
