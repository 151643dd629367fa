#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

const int MAX_ATTEMPTS = 7;
const int CLOSE_DISTANCE = 5;

void playRound() {
    static auto t = std::time(0);
    std::srand(t);
    int secret = 1 + std::rand() % 100;
    int attempts = 0;
    bool won = false;

    while (!won && attempts < MAX_ATTEMPTS) {
        std::cout << "Enter your guess: ";
        int guess = 0;
        std::cin >> guess;
        attempts++;

        if (guess == secret) {
            won = true;
        } else if (std::abs(guess - secret) <= CLOSE_DISTANCE) {
            std::cout << "You're very close!\n";
        } else if (guess < secret) {
            std::cout << "Too low! Try again.\n";
        } else {
            std::cout << "Too high! Try again.\n";
        }
    }

    if (won) {
        std::cout << "Congratulations! You guessed the right number in " << attempts << " attempts.\n";
    } else {
        std::cout << "Out of attempts! The number was " << secret << ".\n";
    }
}

int main() {
    std::srand(std::time(nullptr));

    std::cout << "Welcome to the Number Guessing Game!\n";
    std::cout << "I'm thinking of a number between 1 and 100. "
              << "Try to guess it!\n";

    bool again = true;
    while (again) {
        playRound();

        std::cout << "Do you want to play again? (y/n): ";
        std::string answer;
        std::cin >> answer;
        again = answer == "y" || answer == "Y";
    }
    std::cout << "Thanks for playing! Goodbye!\n";

    return 0;
}
