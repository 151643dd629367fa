// I'm thinking of a number.

#include <cstdlib>
#include <ctime>
#include <iostream>

int main() {
    std::srand(std::time(nullptr));
    int secret = 1 + std::rand() % 100;

    std::cout << "I'm thinking of a number between 1 and 100.\n";
    std::cout << "Guess my number.\n";

    bool won = false;
    while (!won) {
        std::cout << "Your guess? ";
        int guess = 0;
        if (!(std::cin >> guess)) {
            return 1; // That was not a number, or the input has ended.
        }

        if (guess < 1 || guess > 100) {
            std::cout << "Out of range! Stay between 1 and 100.\n";
        } else if (guess < secret) {
            std::cout << "Too low!\n";
        } else if (guess > secret) {
            std::cout << "Too high!\n";
        } else {
            std::cout << "You got it!\n";
            won = true;
        }
    }

    return 0;
}
