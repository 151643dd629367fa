// A till for a queue of customers.

#include <iostream>
#include <string>

void serveCustomer() {
    int total = 0;
    bool done = false;

    while (!done) {
        std::cout << "Price, or 0 to finish? ";
        int price = 0;
        std::cin >> price;
        total = total + price;
        done = price == 0;
    }
    std::cout << "To pay: " << total << "\n";
}

int main() {
    bool more = true;
    while (more) {
        serveCustomer();

        std::cout << "Another customer? (y/n): ";
        std::string answer;
        std::cin >> answer;
        more = answer == "y";
    }
    std::cout << "The shop is closed.\n";

    return 0;
}
