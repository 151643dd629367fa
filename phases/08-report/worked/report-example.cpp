// A shoe shop.

#include <iostream>

// Returns -1 for a small shoe, 1 for a big one and 0 for one that fits.
int compareSizes(int shoe, int foot) {
    if (shoe < foot) {
        return -1;
    }
    if (shoe > foot) {
        return 1;
    }
    return 0;
}

int askSize() {
    std::cout << "Which size? ";
    int size = 0;
    std::cin >> size;
    return size;
}

void printReceipt(int size, int price, bool sold) {
    std::cout << "---------------\n";
    std::cout << "Size  : " << size << "\n";
    std::cout << "Price : " << price << "\n";
    if (sold) {
        std::cout << "Sold  : yes\n";
    } else {
        std::cout << "Sold  : no\n";
    }
    std::cout << "---------------\n";
}

int main() {
    int size = askSize();
    int fit = compareSizes(size, 42);
    int price = 0;
    bool sold = false;

    if (fit < 0) {
        std::cout << "Too small.\n";
    } else if (fit > 0) {
        std::cout << "Too big.\n";
    } else {
        price = 35;
        sold = true;
    }
    printReceipt(size, price, sold);

    return 0;
}
