#include <cstdlib>
#include <ctime>
#include <iostream>
#include <clocale>
using namespace std;
int main() {
    setlocale(LC_ALL, "Russian");
    srand(time(NULL));
    int chislo = 1 + rand() % 100, otvet = 0;
    while (otvet != chislo) {
        cout << "Введите число: ";
        cin >> otvet;
        if (otvet < chislo) cout << "Загаданное число больше " << otvet << endl;
        if (otvet > chislo) cout << "Загаданное число меньше " << otvet << endl;
    }
    cout << "Вы угадали!" << endl;
}
