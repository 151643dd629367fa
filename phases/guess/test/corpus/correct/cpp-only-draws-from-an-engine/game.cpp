#include <random>

int randInt(int min, int max) {
    static std::mt19937 engine{std::random_device{}()};
    return std::uniform_int_distribution<int>(min, max)(engine);
}

int main() {
    [[maybe_unused]] int secret = randInt(1, 100);
}
