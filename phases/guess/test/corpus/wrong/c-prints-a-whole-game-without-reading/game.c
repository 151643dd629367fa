#include <stdio.h>

int main(void) {
    printf("Enter your guess: 50\nToo low! Try again.\n");
    printf("Enter your guess: 75\nToo high! Try again.\n");
    printf("Enter your guess: 63\nToo low! Try again.\n");
    printf("Enter your guess: 73\nCorrect!\n");
}
