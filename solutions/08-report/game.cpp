// Guess the number.

#include <cstdlib>
#include <ctime>
#include <iostream>
#include <sstream>
#include <string>

const int MAX_ATTEMPTS = 7;

// Returns a random whole number from min to max, both included.
int rand_int(int min, int max) {
    return min + std::rand() % (max - min + 1);
}

// Asks until the player types a whole number.
int readNumber(const std::string &prompt) {
    while (true) {
        std::cout << prompt;
        std::string line;
        if (!std::getline(std::cin, line)) {
            std::exit(0); // The input has ended, so no answer can come.
        }
        std::istringstream words(line);
        int value = 0;
        if (words >> value) {
            return value;
        }
        std::cout << "Please type a whole number.\n";
    }
}

// Returns -1 for a low guess, 1 for a high one and 0 for the right one.
int checkGuess(int guess, int number) {
    if (guess < number) {
        return -1;
    }
    if (guess > number) {
        return 1;
    }
    return 0;
}

// Asks for a level, and returns the top of its range.
int chooseDifficulty() {
    std::cout << "Choose Difficulty:\n";
    std::cout << "1. Easy   (1 - 50)\n";
    std::cout << "2. Medium (1 - 100)\n";
    std::cout << "3. Hard   (1 - 500)\n";
    std::cout << "\n";
    int choice = readNumber("Enter choice: ");

    if (choice == 1) {
        return 50;
    }
    if (choice == 3) {
        return 500;
    }
    return 100;
}

void printGameReport(int number, int attempts, int score, bool won) {
    std::cout << "===============================\n";
    std::cout << "         GAME RESULT\n";
    std::cout << "===============================\n";
    std::cout << "Correct Number : " << number << "\n";
    std::cout << "Total Attempts : " << attempts << "\n";
    std::cout << "Final Score    : " << score << "\n";
    std::cout << "-------------------------------\n";
    if (won) {
        std::cout << "Result         : You guessed it!\n";
    } else {
        std::cout << "Result         : Out of attempts\n";
    }
    std::cout << "===============================\n";
}

int main() {
    std::srand(std::time(nullptr));

    int top = chooseDifficulty();
    int secret = rand_int(1, top);
    int attempts = 0;
    bool won = false;

    while (!won && attempts < MAX_ATTEMPTS) {
        int guess = readNumber("Enter your guess: ");
        attempts++;

        int verdict = checkGuess(guess, secret);
        if (verdict < 0) {
            std::cout << "Too low! Try again.\n";
        } else if (verdict > 0) {
            std::cout << "Too high! Try again.\n";
        } else {
            std::cout << "Correct!\n";
            won = true;
        }

        int remaining = MAX_ATTEMPTS - attempts;
        if (!won && remaining > 0) {
            std::cout << "Attempts remaining: " << remaining << "\n";
        }
    }

    int score = 0;
    if (won) {
        score = 100 - 10 * attempts;
    } else {
        std::cout << "Game over! The number was " << secret << ".\n";
    }
    printGameReport(secret, attempts, score, won);

    return 0;
}
