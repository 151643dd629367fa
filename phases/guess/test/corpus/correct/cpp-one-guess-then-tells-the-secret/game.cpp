#include <iostream>
#include <random>
int main() {
    std::mt19937_64 gen{std::random_device{}()};
    long secret = std::uniform_int_distribution<long>{1, 100}(gen), guess;
    std::cout << "Enter your guess: ";
    std::cin >> guess;
    if (guess == secret) std::cout << "Correct!\n";
    else std::cout << (guess < secret ? "Too low!" : "Too high!") << " The correct number was " << secret << ".\n";
}
