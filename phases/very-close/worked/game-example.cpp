// Weighs out flour.

#include <cstdlib>
#include <iostream>

const int WANTED = 250;
const int MAX_TRIES = 3;

int main() {
    int tries = 0;
    bool done = false;

    while (!done && tries < MAX_TRIES) {
        std::cout << "How many grams? ";
        int grams = 0;
        std::cin >> grams;
        tries++;

        if (grams == WANTED) {
            done = true;
        } else if (std::abs(grams - WANTED) <= 10) {
            std::cout << "Almost!\n";
        } else if (grams < WANTED) {
            std::cout << "Add some more.\n";
        } else {
            std::cout << "Take some off.\n";
        }
    }

    if (done) {
        std::cout << "Weighed out in " << tries << " tries.\n";
    } else {
        std::cout << "The recipe says " << WANTED << " grams.\n";
    }

    return 0;
}
