#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;
int main(){ srand(time(0)); char again;
 cout<<"Welcome to the Number Guessing Game!\n";
 do{ int n=rand()%100+1; int tries=0; bool won=false;
  cout<<"I'm thinking of a number between 1 and 100. Try to guess it!\n";
  while(tries<7){ int g; cout<<"Enter your guess: "; cin>>g; tries++;
   if(abs(g-n)<=5) cout<<"You're very close!\n"; if(g==n){cout<<"Congratulations! You guessed the right number in "<<tries<<" attempts.\n";won=true;break;}
   else if(abs(g-n)<=5);
   else if(g<n) cout<<"Too low! Try again.\n";
   else cout<<"Too high! Try again.\n";}
  if(!won) cout<<"Sorry, you ran out of attempts. The number was "<<n<<".\n";
  cout<<"Do you want to play again? (y/n): "; cin>>again;
 }while(again=='y');
 cout<<"Thanks for playing! Goodbye!\n";}
