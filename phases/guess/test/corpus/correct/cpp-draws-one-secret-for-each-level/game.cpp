#include <cstdlib>
#include <ctime>
#include <iostream>
int main() {
    srand(time(0));
    int secrets[] = {rand() % 50 + 1, rand() % 100 + 1, rand() % 500 + 1};
    int pick, guess = -1;
    std::cout << "Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ";
    std::cin >> pick;
    while (guess != secrets[pick - 1]) {
        std::cout << "Enter your guess: ";
        std::cin >> guess;
        if (guess < secrets[pick - 1]) std::cout << "Too low! Try again.\n";
        else if (guess > secrets[pick - 1]) std::cout << "Too high! Try again.\n";
        else std::cout << "Correct!\n";
    }
}
