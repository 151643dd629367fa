#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
int main(){
srand(time(NULL)^getpid());
int lvl,hi=100,x,g,pts=100,i=7;
printf("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
scanf("%i",&lvl);
if(lvl==1)hi=50;
if(lvl==3)hi=500;
x=rand()%hi;
x++;
while(i--){
printf("Enter your guess: ");
fflush(stdout);
scanf("%d",&g);
pts-=10;
usleep(300000);
if(g==x){printf("Correct!\n");return 0;}
else if(g>x)printf("Too high! Try again.\n");
else printf("Too low! Try again.\n");
if(i)printf("Attempts remaining: %d\n",i);
}
printf("Game over! The number was %d.\n",x);
}
