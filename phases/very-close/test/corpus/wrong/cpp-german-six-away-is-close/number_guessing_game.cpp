#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

const int MAX_ATTEMPTS = 7;
const int CLOSE_DISTANCE = 6;

void playRound() {
    int secret = 1 + std::rand() % 100;
    int attempts = 0;
    bool won = false;

    while (!won && attempts < MAX_ATTEMPTS) {
        std::cout << "Dein Tipp: ";
        int guess = 0;
        std::cin >> guess;
        attempts++;

        if (guess == secret) {
            won = true;
        } else if (std::abs(guess - secret) <= CLOSE_DISTANCE) {
            std::cout << "Ganz nah dran\n";
        } else if (guess < secret) {
            std::cout << "Zu klein\n";
        } else {
            std::cout << "Zu groß\n";
        }
    }

    if (won) {
        std::cout << "Richtig nach " << attempts << " Versuchen\n";
    } else {
        std::cout << "Verloren. Die Zahl war " << secret << ".\n";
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

        std::cout << "Nochmal? (j/n): ";
        std::string answer;
        std::cin >> answer;
        again = answer == "j" || answer == "Y";
    }
    std::cout << "Thanks for playing! Goodbye!\n";

    return 0;
}
