// Picks a page of a chapter.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srandom(time(NULL));

    printf("First page? ");
    int first = 0;
    scanf("%d", &first);
    printf("Last page? ");
    int last = 0;
    scanf("%d", &last);

    int page = first + random() % (last - first + 1);
    printf("From pages %d to %d, read page %d.\n", first, last, page);

    return 0;
}
