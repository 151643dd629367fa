#include <cstdlib>
#include <ctime>
#include <iostream>

int main() {
    int top, guess = 0;
    std::cout << "What is the maximum number? ";
    std::cin >> top;
    std::srand(std::time(nullptr));
    const int secret = std::rand() % top + 1;
    std::cout << "I'm thinking of a number between 1 and " << top << ".\nGuess my number.\n";
    while (guess != secret) {
        std::cout << "Your guess? ";
        std::cin >> guess;
        if (guess < 1 || guess > 100) std::cout << "Please stay between 1 and " << top << ".\n";
        else if (guess < secret) std::cout << "Too low!\n";
        else if (guess > secret) std::cout << "Too high!\n";
    }
    std::cout << "You got it!\n";
}
