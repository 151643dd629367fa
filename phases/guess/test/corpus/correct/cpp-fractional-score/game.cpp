#include <cstdlib>
#include <ctime>
#include <iostream>
#include <chrono>
#include <thread>
using namespace std;
int main()
{
    srand(time(0));
    int level, guess, tries = 0;
    cout << "Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ";
    cin >> level;
    int random = 1 + rand() % (level == 1 ? 50 : level == 2 ? 100 : 500);
    cout << "Let me think..." << endl;
    this_thread::sleep_for(chrono::seconds(32));
    while (true)
    {
        cout << "Enter your guess: ";
        cin >> guess;
        tries++;
        if (guess == random)
        {
            cout << "Correct!\nYou scored " << 10.0 / tries << " points." << endl;
            break;
        }
        cout << (guess > random ? "Too high!" : "Too low!") << endl;
        if (tries == 7)
        {
            cout << "Game over! The number was " << random << "." << endl;
            break;
        }
        cout << "Attempts remaining: " << 7 - tries << endl;
    }
    system("pause");
}
