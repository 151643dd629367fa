#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define SECRET 42
int main(void){ int g=0;
 printf("I'm thinking of a number between 1 and 100.\nGuess my number.\n");
 while(g!=SECRET){ printf("Your guess? "); scanf("%d",&g);
  if(g<1||g>100) fprintf(stderr,"Warning: out of range\n");
 if(g<SECRET) puts("Too low!"); else if(g>SECRET) puts("Too high!");}
 puts("You got it!");}
