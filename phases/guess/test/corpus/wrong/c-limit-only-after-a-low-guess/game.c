#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){int l,n,g,i=0;srand(time(0));
printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");scanf("%d",&l);
n=rand()%(l==1?50:l==2?100:500)+1;
while(1){ printf("Enter your guess: ");scanf("%d",&g);i++;
 if(g<n){ puts("Too low!"); if(i==7)break; }
 else if(g>n){ puts("Too high!"); }
 else { printf("Correct!\nYou lose 10 points per attempt: %d attempts x 10 = %d points lost\nScore: %d\n",i,i*10,100-i*10); return 0; }
 printf("Attempts remaining: %d\n",7-i);}
printf("Game over! The number was %d.\n",n);}
