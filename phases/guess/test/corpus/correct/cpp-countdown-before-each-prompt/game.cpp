#include <cstdlib>
#include <ctime>
#include <iostream>
#include <limits>
using namespace std;

int main() {
    srand(time(NULL));
    cout << "*** GUESS IT ***\nI will say if you are too high or too low. You win if you are correct within 7 tries.\n";
    cout << "Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ";
    int d; cin >> d;
    int secret = rand() % (d == 1 ? 50 : d == 2 ? 100 : 500) + 1;
    for (int left = 7; left > 0; left--) {
        int g;
        cout << "You have " << left << " guesses left. Your number: ";
        while (!(cin >> g)) {
            if (cin.eof()) return 0;
            cin.clear();
            cin.ignore(numeric_limits<streamsize>::max(), '\n');
            cout << "Numbers only: ";
        }
        if (g == secret) { cout << "Congratulations, you found it!\n"; return 0; }
        cout << "The secret number is " << (g < secret ? "greater" : "less") << " than " << g << ".\n";
    }
    cout << "You ran out of guesses. It was " << secret << ".\n";
}
