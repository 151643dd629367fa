#include <cstdlib>
#include <ctime>
#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

const int LIMIT = 7;

int checkGuess(int guess, int number) {
    if (guess < number) return -1;
    else if (guess > number) return 1;
    else return 0;
}

int chooseDifficulty() {
    cout << "Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n" << endl;
    cout << "Enter choice: ";
    int choice = 0;
    cin >> choice;
    switch (choice) {
        case 1: return 50;
        case 2: return 100;
        case 4: return 500;
        default: return 0;
    }
}

void printGameReport(int number, int attempts, int score, bool won) {
    cout << string(31, '=') << "\n         GAME RESULT\n" << string(31, '=') << endl;
    cout << left << setw(15) << "Correct Number" << ": " << number << endl;
    cout << setw(15) << "Total Attempts" << ": " << attempts << endl;
    cout << setw(15) << "Final Score" << ": " << score << endl;
    cout << string(31, '-') << endl;
    cout << setw(15) << "Result" << ": " << (won ? "You guessed it!" : "Out of attempts") << endl;
    cout << string(31, '=') << endl;
}

int main() {
    srand(static_cast<unsigned>(time(nullptr)));
    int range = chooseDifficulty();
    int number = rand() % range + 1;
    int attempts = 0;
    bool won = false;
    while (!won && attempts < LIMIT) {
        int guess = 0;
        cout << "Enter your guess: ";
        cin >> guess;
        ++attempts;
        int verdict = checkGuess(guess, number);
        if (verdict == 0) {
            cout << "Correct!" << endl;
            won = true;
        } else {
            cout << (verdict == -1 ? "Too low! Try again." : "Too high! Try again.") << endl;
            if (attempts < LIMIT) cout << "Attempts remaining: " << LIMIT - attempts << endl;
        }
    }
    if (!won) cout << "Game over! The number was " << number << "." << endl;
    printGameReport(number, attempts, won ? 100 - 10 * attempts : 0, won);
    return 0;
}
