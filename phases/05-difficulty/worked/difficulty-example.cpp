// Sells a box of eggs.

#include <iostream>

int main() {
    std::cout << "Pick a box:\n";
    std::cout << "1. Small\n";
    std::cout << "2. Family\n";
    std::cout << "3. Tray\n";
    std::cout << "\n";
    std::cout << "Which one? ";
    int box = 0;
    std::cin >> box;

    int eggs = 12;
    if (box == 1) {
        eggs = 6;
    } else if (box == 3) {
        eggs = 30;
    }

    int price = 2 * eggs;
    std::cout << "To pay: " << price << "\n";

    return 0;
}
