// A till.

#include <iostream>

int main() {
    int price = 20;
    std::cout << "How much do you pay? ";
    int paid = 0;
    std::cin >> paid;

    if (paid < price) {
        std::cout << "That is not enough.\n";
    } else if (paid > price) {
        std::cout << "Here is your change.\n";
    } else {
        std::cout << "Just right, thank you.\n";
    }

    return 0;
}
