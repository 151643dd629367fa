#ifndef HELPERS_H
#define HELPERS_H
#define LIMIT 7
int checkGuess(int guess, int number);
int chooseDifficulty(void);
void printGameReport(int number, int attempts, int score, int won);
#endif
