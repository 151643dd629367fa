import { createInterface } from "readline";

const secret = Math.floor(Math.random() * 100) + 1;
const rl = createInterface({ input: process.stdin, output: process.stdout });
rl.question("Enter your guess: ", (text: string) => {
  const difference = secret - Number(text);
  console.log(difference > 0 ? "The number is higher." : difference < 0 ? "The number is lower." : "Exactly right!");
  rl.close();
});
