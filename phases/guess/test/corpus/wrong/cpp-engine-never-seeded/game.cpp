#include <iostream>
#include <random>
int main() {
    std::mt19937 engine;
    std::uniform_int_distribution<int> range(1, 100);
    int secret = range(engine), guess = 0;
    while (guess != secret) {
        std::cout << "Enter your guess: ";
        std::cin >> guess;
        if (guess < secret) std::cout << "Too low! Try again.\n";
        if (guess > secret) std::cout << "Too high! Try again.\n";
    }
    std::cout << "Correct!\n";
}
