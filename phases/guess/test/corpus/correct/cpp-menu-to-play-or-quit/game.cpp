#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;
int main() {
    srand(time(0));
    while (true) {
        cout << "MAIN MENU\n1. Play\n2. Quit\nSelect an option: ";
        int option;
        if (!(cin >> option) || option == 2) break;
        int n = rand() % 100 + 1, g;
        do {
            cout << "Enter your guess: ";
            cin >> g;
            if (g < n) cout << g << " is too small.\n";
            else if (g > n) cout << g << " is too large.\n";
            else cout << "That's right!\n";
        } while (g != n);
    }
}
