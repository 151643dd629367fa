#include <stdio.h>

int main(void) {
    int degrees, nights = 0, sum = 0, coldest = 0, spell = 0, longest = 0;
    while (scanf("%d", &degrees) == 1) {
        if (nights == 0 || degrees < coldest) coldest = degrees;
        nights++;
        sum += degrees;
        spell = degrees < 0 ? spell + 1 : 0;
        if (spell > longest) longest = spell;
    }
    if (nights == 0) {
        puts("No readings");
        return 0;
    }
    printf("Coldest: %d\n", coldest);
    printf("Mean: %.2f\n", (double)sum / nights);
    printf("Longest frost: %d\n", longest);
    return 0;
}
