#include "Round.hpp"
#include <cstdlib>
#include <iostream>
using std::cout;

Round::Round(int top) : secret_(1 + std::rand() % top) {}

void Round::step() {
    int guess;
    cout << "Enter your guess: ";
    std::cin >> guess;
    used_++;
    won_ = guess == secret_;
    cout << (won_ ? "Correct!\n" : guess > secret_ ? "Too high! Try again.\n" : "Too low! Try again.\n");
    if (!over()) cout << "Attempts remaining: " << 7 - used_ << "\n";
}

void Round::summary() const {
    if (!won_) cout << "Game over! The number was " << secret_ << ".\n";
    cout << "===============================\n         GAME RESULT\n===============================\n";
    cout << "Correct Number : " << secret_ << "\nTotal Attempts : " << used_ << "\n";
    cout << "Final Score    : " << (won_ ? 100 - 10 * used_ : 0) << "\n-------------------------------\n";
    cout << "Result         : " << (won_ ? "You guessed it!" : "Out of attempts") << "\n===============================\n";
}
