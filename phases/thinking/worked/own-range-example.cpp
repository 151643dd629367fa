// Picks a page of a chapter.

#include <cstdlib>
#include <ctime>
#include <iostream>

int main() {
    std::srand(std::time(nullptr));

    std::cout << "First page? ";
    int first = 0;
    std::cin >> first;
    std::cout << "Last page? ";
    int last = 0;
    std::cin >> last;

    int page = first + std::rand() % (last - first + 1);
    std::cout << "From pages " << first << " to " << last
              << ", read page " << page << ".\n";

    return 0;
}
