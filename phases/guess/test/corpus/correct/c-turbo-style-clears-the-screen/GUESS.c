#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
void main()
{
  int num,guess;
  clrscr();
  srand(time(NULL));
  num=rand()%100+1;
  printf("Press any key to begin");
  getch();
  do
  {
    printf("\nEnter your guess: ");
    scanf("%d",&guess);
    if(guess>num) printf("Your guess is higher than the number");
    if(guess<num) printf("Your guess is lower than the number");
  }while(guess!=num);
  printf("\a\nYOU WIN!!!");
  getch();
}
