#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int secret, attempts, won;
int best = 0;

void loadBest() {
    FILE *f = fopen("highscore.txt", "r");
    if (f != NULL) { fscanf(f, "%d", &best); fclose(f); }
}
void saveBest(int score) {
    FILE *f = fopen("highscore.txt", "w");
    if (f != NULL) { fprintf(f, "%d\n", score); fclose(f); }
}
int rand_int(int min, int max) {
    static int seeded = 0;
    if (!seeded) { srand(time(NULL)); seeded = 1; }
    return min + rand() / (RAND_MAX / (max - min + 1) + 1);
}
int checkGuess(int guess, int number) {
    if (guess > number) return 1;
    if (guess < number) return -1;
    return 0;
}
int chooseDifficulty() {
    int c;
    printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
    scanf("%d", &c);
    if (c == 1) return 50; else if (c == 2) return 100; else return 500;
}
void printGameReport(int number, int attempts, int score, int won) {
    printf("\n===============================\n         GAME RESULT\n===============================\n");
    printf("Correct Number : %d\nTotal Attempts : %d\nFinal Score    : %d\n-------------------------------\n", secret, attempts, score);
    printf("Result         : %s\n===============================\n", won ? "You guessed it!" : "Out of attempts");
}
void turn() {
    int g;
    printf("Enter your guess: ");
    scanf("%d", &g);
    attempts++;
    if (checkGuess(g, secret) == 0) { won = 1; printf("Correct!\n"); return; }
    printf("Too %s! Try again.\n", checkGuess(g, secret) < 0 ? "low" : "high");
    if (attempts < 7) printf("Attempts remaining: %d\n", 7 - attempts);
}
int main() {
    loadBest();
    printf("High score so far: %d\n", best);
    secret = rand_int(1, chooseDifficulty());
    while (!won && attempts < 7) turn();
    if (!won) printf("Game over! The number was %d.\n", secret);
    int score = won ? 100 - 10 * attempts : 0;
    printGameReport(secret, attempts, score, won);
    if (score > best) { printf("New high score! The old one was %d.\n", best); saveBest(score); }
}
