// Guess the number.

#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

// Returns a random whole number from min to max, both included.
int rand_int(int min, int max) {
    return min + std::rand() % (max - min + 1);
}

int main() {
    std::srand(std::time(nullptr));
    int secret = rand_int(1, 100);
    (void)secret; // Marks it as unused on purpose, until phase 3.

    return 0;
}
