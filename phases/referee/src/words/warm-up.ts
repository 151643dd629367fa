import { countdownsIn, showsAttempts } from "./attempts.ts";
import { claimsLoss, claimsWin, praises } from "./claims.ts";
import { sidesIn } from "./direction.ts";
import { asksForGuess, readQuestion } from "./questions.ts";
import { showsSecret, splitAtReport } from "./report.ts";
import { scoreIn } from "./score.ts";
import { shapeOf } from "./text.ts";

const samples = [
  "Level:\n1. Easy\n2. Hard\nChoice: ",
  "Mode:\n1. Easy\n2. Hard\nPick: ",
  "Too low!\nYour guess: ",
  "Wrong. 3 tries left\nGuess: ",
];
const readers = [
  readQuestion,
  asksForGuess,
  sidesIn,
  claimsWin,
  claimsLoss,
  praises,
  countdownsIn,
  scoreIn,
  splitAtReport,
  shapeOf,
];

/** V8 compiles a pattern on its first use and again on its second, which is better done while the compiler runs. */
export function warmUp(): void {
  for (const text of samples) {
    for (const read of readers) read(text);
    showsAttempts(text, 1);
    showsSecret(text, 1);
  }
}
