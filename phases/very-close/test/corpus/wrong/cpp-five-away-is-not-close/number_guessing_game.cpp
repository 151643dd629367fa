#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
    srand(time(0));
    char again = 'n';
    cout << "Welcome to the Number Guessing Game!" << endl;
    do {
        int secret = rand() % 100 + 1;
        int attempts = 0;
        bool won = false;
        cout << "I'm thinking of a number between 1 and 100. Try to guess it!" << endl;
        while (attempts < 7 && !won) {
            int guess;
            cout << "Enter your guess: ";
            cin >> guess;
            attempts++;
            if (guess == secret) {
                cout << "Congratulations! You guessed the right number in " << attempts << " attempts." << endl;
                won = true;
            } else if (abs(guess - secret) < 5) {
                cout << "You're very close!" << endl;
            } else if (guess < secret) {
                cout << "Too low! Try again." << endl;
            } else {
                cout << "Too high! Try again." << endl;
            }
        }
        if (!won) cout << "Sorry, you are out of attempts. The number was " << secret << "." << endl;
        cout << "Do you want to play again? (y/n): ";
        cin >> again;
    } while (again == 'y' || again == 'Y');
    cout << "Thanks for playing! Goodbye!" << endl;
}
