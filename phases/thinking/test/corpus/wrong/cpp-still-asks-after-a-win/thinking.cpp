#include <iostream>
#define MY_NUMBER (7) // between 1 and 100
using namespace std;

int main() {
    int n;
    cout << "I'm thinking of a number between 1 and 100." << endl << "Guess my number." << endl;
    do {
        cout << "Your guess? ";
        cin >> n;
        cout << (n == MY_NUMBER ? "You got it!" : n < MY_NUMBER ? "Too low!" : "Too high!") << endl;
    } while (cin);
}
