#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
  int ch, max, n, g, i = 1;
  srand(time(0));
  printf("1-Easy\n2-Medium\n3-Hard\n0-Exit\n");
  scanf("%d", &ch);
  if (ch == 0) return 0;
  if (ch == 1) max = 50; else if (ch == 2) max = 100; else max = 500;
  n = 1 + rand() % max;
  while (i <= 7) {
    printf("Attempt %d of 7 (%d more after this one)\n", i, 7 - i);
    printf("guess: ");
    scanf("%d", &g);
    if (g < 1 || g > max) { printf("out of range, not counted\n"); continue; }
    if (g == n) { printf("you win\n"); return 0; }
    if (g > n) printf("lower\n"); else printf("higher\n");
    i++;
  }
  printf("you didn't guess it. %d is the correct answer\n", n);
}
