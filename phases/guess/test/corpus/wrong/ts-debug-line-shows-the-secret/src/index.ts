import readline from "readline";

enum Verdict { Low = -1, Right = 0, High = 1 }
interface Level { name: string; top: number }

const levels: Level[] = [{ name: "Easy", top: 50 }, { name: "Medium", top: 100 }, { name: "Hard", top: 500 }];
const io = readline.createInterface({ input: process.stdin, output: process.stdout });
const ask = (text: string) => new Promise<string>((resolve) => io.question(text, resolve));
const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export const checkGuess = (guess: number, number: number): Verdict =>
  guess === number ? Verdict.Right : guess < number ? Verdict.Low : Verdict.High;

export const chooseDifficulty = async (): Promise<number> => {
  console.log("Choose Difficulty:");
  levels.forEach((level, i) => console.log(`${i + 1}. ${level.name.padEnd(6)} (1 - ${level.top})`));
  const level = levels[Number(await ask("\nEnter choice: ")) - 1];
  return level ? level.top : chooseDifficulty();
};

export const printGameReport = (number: number, attempts: number, score: number, won: boolean) => {
  const row = (label: string, value: unknown) => `${label.padEnd(15)}: ${value}`;
  const thick = "=".repeat(31);
  console.log([thick, "GAME RESULT".padStart(20), thick, row("Correct Number", number), row("Total Attempts", attempts),
    row("Final Score", score), "-".repeat(31), row("Result", won ? "You guessed it!" : "Out of attempts"), thick].join("\n"));
};

const run = async () => {
  const top = await chooseDifficulty();
  const number = Math.trunc(Math.random() * top) + 1;
  console.log("DEBUG", { number });
  let attempts = 0;
  let verdict: Verdict;
  do {
    verdict = checkGuess(Number(await ask("Enter your guess: ")), number);
    attempts++;
    await wait(2000);
    console.log(verdict === Verdict.Right ? "Correct!" : `Too ${Verdict[verdict].toLowerCase()}! Try again.`);
    if (verdict !== Verdict.Right && attempts < 7) console.log(`Attempts remaining: ${7 - attempts}`);
  } while (verdict !== Verdict.Right && attempts < 7);
  const won = verdict === Verdict.Right;
  if (!won) console.log(`Game over! The number was ${number}.`);
  printGameReport(number, attempts, won ? Math.round(100 / attempts) : 0, won);
};

run().catch(console.error).finally(() => io.close());
