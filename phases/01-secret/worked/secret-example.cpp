// Picks a page of a book.

#include <cstdlib>
#include <ctime>
#include <iostream>

// Returns one of the pages from first to last, both included.
int pickPage(int first, int last) {
    int count = last - first + 1;
    return first + std::rand() % count;
}

int main() {
    std::srand(std::time(nullptr));
    int page = pickPage(10, 20);
    std::cout << "Read page " << page << ".\n";

    return 0;
}
