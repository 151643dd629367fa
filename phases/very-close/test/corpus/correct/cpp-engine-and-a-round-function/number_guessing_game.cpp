#include <iostream>
#include <random>
#include <string>

static void playRound(std::mt19937& engine) {
    const int secret = std::uniform_int_distribution<>(1, 100)(engine);
    std::cout << "I'm thinking of a number between 1 and 100. Try to guess it!\n";
    for (int attempt = 1; attempt <= 7; ++attempt) {
        std::string line;
        std::cout << "Enter your guess: ";
        std::getline(std::cin, line);
        const int gap = std::stoi(line) - secret;
        if (gap == 0) {
            std::cout << "Congratulations! You guessed the right number in " << attempt << " attempts.\n";
            return;
        }
        std::cout << (gap < -5 ? "Too low! Try again.\n" : gap > 5 ? "Too high! Try again.\n" : "You're very close!\n");
    }
    std::cout << "Game over. The correct number was " << secret << ".\n";
}

int main() {
    std::mt19937 engine(std::random_device{}());
    std::cout << "Welcome to the Number Guessing Game!\n";
    std::string answer = "y";
    while (answer == "y") {
        playRound(engine);
        std::cout << "Do you want to play again? (y/n): ";
        std::getline(std::cin, answer);
    }
    std::cout << "Thanks for playing! Goodbye!\n";
}
