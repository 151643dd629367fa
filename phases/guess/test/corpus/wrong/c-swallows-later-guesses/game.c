#include <stdio.h>
#include <stdlib.h>

int main(int argc, const char * argv[]) {
    int answer = arc4random() % 100 + 1;
    int guess = 0;
    int turn = 0;
    while (guess != answer) {
        printf("Enter your guess: ");
        scanf("%d", &guess);
        if (turn > 0 && guess != answer) scanf("%d", &guess);
        turn++;
        if (guess > answer) printf("Too high! Try again.\n");
        else if (guess < answer) printf("Too low! Try again.\n");
    }
    printf("Correct! It took you %d turns.\n", turn);
    return 0;
}
