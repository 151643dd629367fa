#include <ctime>
#include <iostream>
#include <random>

int main() {
    std::default_random_engine e(std::time(nullptr));
    e.discard(3);
    int choice{}, guess{}, attempts{};
    std::cout << "Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ";
    std::cin >> choice;
    const unsigned top = choice == 1 ? 50 : choice == 2 ? 100 : 500;
    const int secret = e() % top + 1;
    while (attempts++ < 7) {
        std::cout << "Enter your guess: ";
        std::cin >> guess;
        if (guess == secret) {
            std::cout << "Correct!\n";
            return 0;
        }
        std::cout << (guess < secret ? "Too low! Try again.\n" : "Too high! Try again.\n");
        if (attempts != 7) std::cout << "Attempts remaining: " << 7 - attempts << '\n';
    }
    std::cout << "Game over! The number was " << secret << ".\n";
}
