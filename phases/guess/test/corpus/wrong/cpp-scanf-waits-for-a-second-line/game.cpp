#include <cstdio>
#include <cstdlib>
#include <ctime>
int main() {
    std::srand(std::time(nullptr));
    int secret = std::rand() % 100 + 1, guess;
    std::printf("Enter your guess: ");
    std::scanf("%d\n", &guess);
    std::printf("You typed %d\n", guess);
}
