// A ticket machine.

#include <iostream>

#define PRICE 20

int main() {
    std::cout << "Exact money only.\n";

    bool sold = false;
    while (!sold) {
        std::cout << "How much do you pay? ";
        int paid = 0;
        std::cin >> paid;

        if (paid < PRICE) {
            std::cout << "That is not enough.\n";
        } else if (paid > PRICE) {
            std::cout << "That is too much.\n";
        } else {
            std::cout << "Here is your ticket.\n";
            sold = true;
        }
    }

    return 0;
}
