// Books a summer holiday.

#include <iostream>

int main() {
    bool booked = false;
    while (!booked) {
        std::cout << "Which month? ";
        int month = 0;
        std::cin >> month;

        if (month < 1 || month > 12) {
            std::cout << "There is no such month.\n";
        } else if (month < 6) {
            std::cout << "Too early.\n";
        } else if (month > 8) {
            std::cout << "Too late.\n";
        } else {
            std::cout << "Enjoy your holiday!\n";
            booked = true;
        }
    }

    return 0;
}
