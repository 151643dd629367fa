#include <stdio.h>

int main(int argc, char *argv[]) {
    // TODO: Check the names in argv, read the basket and write the receipt.
    return 0;
}
