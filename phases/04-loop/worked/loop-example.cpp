// A door with a code.

#include <iostream>

int main() {
    int code = 2468;
    int tries = 0;
    bool opened = false;

    while (!opened) {
        std::cout << "Door code? ";
        int typed = 0;
        std::cin >> typed;
        tries++;

        if (typed == code) {
            std::cout << "The door opens.\n";
            opened = true;
        } else {
            std::cout << "Still locked.\n";
        }
    }
    std::cout << "Tries: " << tries << "\n";

    return 0;
}
