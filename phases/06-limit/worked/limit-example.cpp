// A door with a code and an alarm.

#include <iostream>

const int MAX_TRIES = 3;

int main() {
    int code = 2468;
    int tries = 0;
    bool opened = false;

    while (!opened && tries < MAX_TRIES) {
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

        int left = MAX_TRIES - tries;
        if (!opened && left > 0) {
            std::cout << "Tries left: " << left << "\n";
        }
    }

    if (!opened) {
        std::cout << "The alarm rings after " << tries << " tries.\n";
    }

    return 0;
}
