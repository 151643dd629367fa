// The number guessing game.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void playRound(void) {
    // TODO: Draw a secret from 1 to 100.

    // TODO: Take up to seven guesses. Say if each one is right, very
    // close, too low or too high.

    // TODO: If the player lost, show the secret.
}

int main(void) {
    // TODO: Seed the random generator, and print the two opening lines.

    playRound();

    return 0;
}
