// Throw a six, and win a prize.

#include <iostream>

int main() {
    int turns = 0;
    bool six = false;

    while (!six) {
        std::cout << "What did you throw? ";
        int face = 0;
        std::cin >> face;
        turns++;

        if (face == 6) {
            six = true;
        }
    }

    int prize = 30 - 5 * turns;
    std::cout << "Prize : " << prize << "\n";

    return 0;
}
