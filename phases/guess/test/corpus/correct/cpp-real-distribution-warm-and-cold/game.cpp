#include <cmath>
#include <iostream>
#include <random>
int main() {
    std::random_device rd;
    const int secret = 1 + static_cast<int>(std::uniform_real_distribution<double>(0, 100)(rd));
    int guess;
    while (std::cout << "Enter your guess: " && std::cin >> guess && guess != secret) {
        std::cout << (std::abs(guess - secret) <= 10 ? "Warm, but not correct. " : "Cold. ");
        std::cout << (guess < secret ? "Go up!" : "Go down!") << std::endl;
    }
    std::cout << "Spot on!" << std::endl;
}
