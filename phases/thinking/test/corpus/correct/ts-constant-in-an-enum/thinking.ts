import * as readline from "node:readline/promises";
enum Game { Secret = 42 }
const rl = readline.createInterface({input:process.stdin,output:process.stdout});
console.log("I'm thinking of a number between 1 and 100.\nGuess my number.");
while(true){ const g=parseInt(await rl.question("Your guess? "));
 if(g===Game.Secret)break; console.log(g<Game.Secret?"Too low!":"Too high!");}
console.log("You got it!"); rl.close();
