// Takes an order for tickets.

#include <iostream>

int main() {
    std::cout << "How many tickets? ";
    int tickets = 0;
    std::cin >> tickets;

    std::cout << "Tickets ordered: " << tickets << "\n";

    return 0;
}
