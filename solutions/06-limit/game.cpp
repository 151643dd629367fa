// Guess the number.

#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

const int MAX_ATTEMPTS = 7;

// Returns a random whole number from min to max, both included.
int rand_int(int min, int max) {
    return min + std::rand() % (max - min + 1);
}

int main() {
    std::srand(std::time(nullptr));

    std::cout << "Choose Difficulty:\n";
    std::cout << "1. Easy   (1 - 50)\n";
    std::cout << "2. Medium (1 - 100)\n";
    std::cout << "3. Hard   (1 - 500)\n";
    std::cout << "\n";
    std::cout << "Enter choice: ";
    int choice = 0;
    std::cin >> choice;

    int top = 100;
    if (choice == 1) {
        top = 50;
    } else if (choice == 3) {
        top = 500;
    }

    int secret = rand_int(1, top);
    int attempts = 0;
    bool won = false;

    while (!won && attempts < MAX_ATTEMPTS) {
        std::cout << "Enter your guess: ";
        int guess = 0;
        std::cin >> guess;
        attempts++;

        if (guess < secret) {
            std::cout << "Too low! Try again.\n";
        } else if (guess > secret) {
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

    if (!won) {
        std::cout << "Game over! The number was " << secret << ".\n";
    }

    return 0;
}
