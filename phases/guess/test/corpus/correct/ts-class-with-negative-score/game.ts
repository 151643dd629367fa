import * as readline from "readline/promises";

class Game {
  private attempts = 0;
  constructor(private readonly secret: number, private readonly io: readline.Interface) {}

  async play(): Promise<void> {
    while (this.attempts < 7) {
      const guess = parseInt(await this.io.question("Enter your guess: "));
      this.attempts++;
      if (guess === this.secret) {
        console.log(`Correct!\nFinal Score    : ${30 - 20 * this.attempts}`);
        return;
      }
      console.log(guess < this.secret ? "Too low! Try again." : "Too high! Try again.");
      if (this.attempts < 7) console.log(`Attempts remaining: ${7 - this.attempts}`);
    }
    console.log(`Game over! The number was ${this.secret}.`);
  }
}

async function start() {
  const io = readline.createInterface({ input: process.stdin, output: process.stdout });
  const level = await io.question("Choose Difficulty:\n1. Easy   (1 - 50)\n2. Medium (1 - 100)\n3. Hard   (1 - 500)\n\nEnter choice: ");
  const max = level == "1" ? 50 : level == "2" ? 100 : 500;
  await new Game(Math.floor(Math.random() * max) + 1, io).play();
  io.close();
}
void start();
