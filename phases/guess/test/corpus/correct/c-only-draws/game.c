#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int rand_int(int min, int max) {
    double unit = rand() / (RAND_MAX + 1.0);
    return min + (int)(unit * (max - min + 1));
}

int main(void) {
    srand(time(NULL));
    int secret = rand_int(1, 100);
    (void)secret;
}
