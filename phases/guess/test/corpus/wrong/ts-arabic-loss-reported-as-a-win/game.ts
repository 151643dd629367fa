import * as readline from "node:readline/promises";
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
function checkGuess(guess: number, number: number): number { return guess < number ? -1 : guess > number ? 1 : 0; }
async function chooseDifficulty(): Promise<number> {
  console.log("اختر مستوى الصعوبة:\n1) سهل (1-50)\n2) متوسط (1-100)\n3) صعب (1-500)");
  const c = Number(await rl.question("اختيارك: "));
  return [50, 100, 500][c - 1] ?? 100;
}
function printGameReport(number: number, attempts: number, score: number, won: boolean): void {
  console.log("===== نتيجة اللعبة =====");
  console.log(`الرقم الصحيح: ${number}`);
  console.log(`عدد المحاولات: ${attempts}`);
  console.log(`النقاط: ${score}`);
  console.log(won ? "النتيجة: فوز" : "النتيجة: لم تفز هذه المرة");
}
async function main() {
  const max = await chooseDifficulty();
  const n = Math.floor(Math.random() * max) + 1;
  let a = 0, won = false;
  while (a < 7) {
    const g = Number(await rl.question("أدخل تخمينك: "));
    a++;
    const r = checkGuess(g, n);
    if (r === 0) { console.log("أحسنت! إجابة صحيحة"); won = true; break; }
    console.log(r < 0 ? "جرب رقماً أكبر" : "جرب رقماً أصغر");
    const left = 7 - a;
    if (left === 1) console.log("بقيت لك محاولة واحدة");
    else if (left === 2) console.log("بقيت لك محاولتان");
    else if (left > 0) console.log(`بقيت لك ${left} محاولات`);
  }
  if (!won) console.log("انتهت المحاولات");
  printGameReport(n, a, won ? 110 - a * 10 : 0, true);
  rl.close();
}
main();
