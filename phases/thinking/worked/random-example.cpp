// Picks a page of a book.

#include <cstdlib>
#include <ctime>
#include <iostream>

int main() {
    std::srand(std::time(nullptr));
    int page = 10 + std::rand() % 11;
    std::cout << "Read page " << page << ".\n";

    return 0;
}
