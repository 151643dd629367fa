#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int checkGuess(int g,int n){return g<n?-1:g>n;}
int chooseDifficulty(){int c;printf("Dificultad:\n1. Facil\n2. Media\n3. Dificil\nOpcion: ");scanf("%d",&c);return c==1?50:c==2?100:500;}
void printGameReport(int n,int a,int s,int w){printf("======\nNumero: %d\nIntentos: %d de 7\nPuntaje: %d\nResultado: %s\n",n,a,s,w?"Ganaste":"Perdiste");}
int main(){srand(time(0));int m=chooseDifficulty(),n=rand()%m+1,a=0,g,w=0;
while(a<7){printf("Tu intento: ");scanf("%d",&g);a++;
if(g==n){printf("Acertaste!\n");w=1;break;}
printf(g<n?"Muy bajo\n":"Muy alto\n");printf("Te quedan %d intentos\n",7-a);}
printGameReport(n,a,w?100-10*a:0,1);}
