#include <bits/stdc++.h>
using namespace std;

mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());

int checkGuess(const int& guess, const int& number) { return guess < number ? -1 : guess > number; }

int chooseDifficulty() {
    map<int, int> tops{{1, 50}, {2, 100}, {3, 500}};
    cout << "Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ";
    int c; cin >> c;
    return tops.count(c) ? tops[c] : 100;
}

void printGameReport(int number, int attempts, int score, bool won) {
    string bar(31, '=');
    cout << bar << "\n         GAME RESULT\n" << bar << "\nCorrect Number : " << number << "\nTotal Attempts : " << attempts
         << "\nFinal Score    : " << score << "\n" << string(31, '-') << "\nResult         : "
         << (won ? "You guessed it!" : "Failed") << "\n" << bar << "\n";
}

int main() {
    ios_base::sync_with_stdio(false);
    int n = uniform_int_distribution<int>(1, chooseDifficulty())(rng);
    vector<int> seen;
    while (seen.size() < 7) {
        cout << "Enter your guess: ";
        int g; cin >> g;
        seen.push_back(g);
        if (!checkGuess(g, n)) break;
        cout << (checkGuess(g, n) > 0 ? "Too high!" : "Too low!") << " Try again.\n";
        if (seen.size() < 7) cout << "Attempts remaining: " << 7 - seen.size() << "\n";
    }
    bool ok = seen.back() == n;
    if (ok) cout << "Correct!\n";
    else cout << "Game over! The number was " << n << ".\n";
    printGameReport(n, seen.size(), ok ? 700 / seen.size() : 0, ok);
}
