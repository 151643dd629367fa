#include "Round.hpp"
#include <cstdlib>
#include <ctime>
#include <iostream>

int main() {
    std::srand(std::time(nullptr));
    std::cout << "Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ";
    int level;
    std::cin >> level;
    Round round(level == 1 ? 50 : level == 2 ? 100 : 500);
    while (!round.over()) round.step();
    round.summary();
}
