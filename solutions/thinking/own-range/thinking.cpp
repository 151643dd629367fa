// I'm thinking of a number.

#include <cstdlib>
#include <ctime>
#include <iostream>

int main() {
    std::cout << "Lowest number? ";
    int lowest = 0;
    std::cin >> lowest;
    std::cout << "Highest number? ";
    int highest = 0;
    std::cin >> highest;
    if (highest < lowest) {
        std::cout << "There are no numbers in that range.\n";
        return 1;
    }

    std::srand(std::time(nullptr));
    int secret = lowest + std::rand() % (highest - lowest + 1);

    std::cout << "I'm thinking of a number between " << lowest << " and " << highest << ".\n";
    std::cout << "Guess my number.\n";

    bool won = false;
    while (!won) {
        std::cout << "Your guess? ";
        int guess = 0;
        if (!(std::cin >> guess)) {
            return 1; // That was not a number, or the input has ended.
        }

        if (guess < lowest || guess > highest) {
            std::cout << "Out of range! Stay between " << lowest << " and " << highest << ".\n";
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
