// Picks a page of a book.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// Returns one of the pages from first to last, both included.
int pickPage(int first, int last) {
    int count = last - first + 1;
    return first + rand() % count;
}

int main(void) {
    srand(time(NULL));
    int page = pickPage(10, 20);
    printf("Read page %d.\n", page);

    return 0;
}
