// I'm thinking of a number.

#include <iostream>

// TODO: Choose a secret from 1 to 100, and name it with #define.

int main() {
    // TODO: Print the two opening lines.

    // TODO: Until the player is right: ask for a guess, read it, and
    // say if it is too low, too high or right.

    return 0;
}
