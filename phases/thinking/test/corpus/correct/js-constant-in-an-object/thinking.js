import * as readline from "node:readline/promises";
const game = Object.freeze({
  low: 1,
  secret: 42,
});
const rl = readline.createInterface({input:process.stdin,output:process.stdout});
console.log("I'm thinking of a number between 1 and 100.\nGuess my number.");
while(true){ const g=parseInt(await rl.question("Your guess? "));
 if(g===game.secret)break; console.log(g<game.secret?"Too low!":"Too high!");}
console.log("You got it!"); rl.close();
