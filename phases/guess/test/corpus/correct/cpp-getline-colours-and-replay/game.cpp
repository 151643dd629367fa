#include <iostream>
#include <random>
#include <string>

namespace {
const std::string RED = "\033[31m", GREEN = "\033[1;32m", RESET = "\033[0m";

int askNumber(const std::string& prompt) {
    std::string line;
    while (std::cout << prompt, std::getline(std::cin, line)) {
        try { return std::stoi(line); }
        catch (const std::exception&) { std::cout << RED << "Digits only, please." << RESET << '\n'; }
    }
    std::exit(0);
}

int check_guess(int guess, int number) { return guess == number ? 0 : (guess < number ? -1 : 1); }

int choose_difficulty() {
    std::cout << "Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\n";
    const int choice = askNumber("Enter choice: ");
    return choice == 1 ? 50 : choice == 3 ? 500 : 100;
}

void print_game_report(int number, int attempts, int score, bool won) {
    std::cout << "===============================\n         GAME RESULT\n===============================\n"
              << "Correct Number : " << number << "\nTotal Attempts : " << attempts << "\nFinal Score    : " << score
              << "\n-------------------------------\nResult         : " << (won ? GREEN + "You guessed it!" : RED + "Out of attempts") << RESET
              << "\n===============================\n";
}
}

int main() {
    std::random_device device;
    std::mt19937 generator(device());
    std::string again = "y";
    while (again == "y" || again == "Y") {
        std::cout << "\033[2J\033[H";
        std::uniform_int_distribution<int> pick(1, choose_difficulty());
        const int number = pick(generator);
        int attempts = 0, side = 1;
        while (side != 0 && attempts < 7) {
            side = check_guess(askNumber("Enter your guess: "), number);
            attempts++;
            if (side == 0) std::cout << GREEN << "Correct!" << RESET << '\n';
            else std::cout << RED << (side < 0 ? "Too low!" : "Too high!") << RESET << " Try again.\n";
            if (side != 0 && attempts < 7) std::cout << "Attempts remaining: " << 7 - attempts << '\n';
        }
        if (side != 0) std::cout << "Game over! The number was " << number << ".\n";
        print_game_report(number, attempts, side == 0 ? 100 - 10 * attempts : 0, side == 0);
        std::cout << "Play again? (y/n): ";
        if (!std::getline(std::cin, again)) break;
    }
}
