#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define MAX 100
#define SECRET (MAX / 2)
int main(void){ int g=0;
 printf("I'm thinking of a number between 1 and 100.\nGuess my number.\n");
 while(g!=SECRET){ printf("Your guess? "); scanf("%d",&g);
  if(g<SECRET) puts("Too low!"); else if(g>SECRET) puts("Too high!");}
 puts("You got it!");}
