// Guess the number.

#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

// TODO: Give the limit of seven attempts a name.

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

    // TODO: Also stop when the attempts run out.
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

        // TODO: After each wrong guess but the last, say how many
        // attempts remain.
    }
    (void)attempts; // Marks it as unused on purpose, until phase 6.

    // TODO: If the player lost, show the secret.

    return 0;
}
