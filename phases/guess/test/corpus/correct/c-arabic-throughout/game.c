#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int chooseDifficulty();
int checkGuess(int, int);
void printGameReport(int, int, int, int);

int main() {
    int g, n, max, tries = 0, score = 100, won = 0, r;
    srand(time(0));
    max = chooseDifficulty();
    n = rand() % max + 1;
    do {
        printf("أدخل تخمينك: ");
        scanf("%d", &g);
        tries++;
        r = checkGuess(g, n);
        if (r == 0) {
            printf("صحيح!\n");
            won = 1;
            break;
        } else if (r == -1)
            printf("أقل من الرقم\n");
        else
            printf("أكبر من الرقم\n");
        score -= 10;
        if (tries < 7)
            printf("المحاولات المتبقية: %d\n", 7 - tries);
    } while (tries < 7);
    if (!won)
        printf("انتهت اللعبة! الرقم الصحيح هو %d.\n", n);
    printGameReport(n, tries, score, won);
    return 0;
}

int chooseDifficulty() {
    int c;
    printf("اختر الصعوبة:\n1. سهل   (1 - 50)\n2. متوسط (1 - 100)\n3. صعب   (1 - 500)\n\nاختيارك: ");
    scanf("%d", &c);
    switch (c) {
    case 1:
        return 50;
    case 2:
        return 100;
    case 3:
        return 500;
    default:
        printf("Invalid\n");
        return chooseDifficulty();
    }
}

int checkGuess(int g, int n) {
    return g < n ? -1 : g > n;
}

void printGameReport(int n, int a, int s, int w) {
    printf(
        "===============================\n         نتيجة اللعبة\n===============================\nالرقم الصحيح : %d\nعدد المحاولات : %d\nالنقاط    : %d\n-------------------------------\nالنتيجة      : %s\n===============================\n",
        n, a, s, w ? "لقد فزت" : "لقد خسرت");
}
