// Guess the number.

#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

// Returns a random whole number from min to max, both included.
int rand_int(int min, int max) {
    return min + std::rand() % (max - min + 1);
}

int main() {
    std::srand(std::time(nullptr));
    int secret = rand_int(1, 100);
    int attempts = 0;
    bool won = false;

    while (!won) {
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
    }
    (void)attempts; // Marks it as unused on purpose, until phase 6.

    return 0;
}
