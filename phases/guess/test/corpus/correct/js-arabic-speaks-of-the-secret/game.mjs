import { createInterface } from "readline/promises";
const rl = createInterface({ input: process.stdin, output: process.stdout });
const arabic = (n) => String(n).replace(/\d/g, (d) => "٠١٢٣٤٥٦٧٨٩"[d]);
const secret = Math.floor(Math.random() * 100) + 1;
console.log("خمّن رقمًا من ١ إلى ١٠٠");
let guess = 0;
while (guess !== secret) {
  guess = Number(await rl.question("اكتب رقمًا: "));
  if (guess < secret) console.log(`الرقم السري أكبر من ${arabic(guess)}`);
  if (guess > secret) console.log(`الرقم السري أصغر من ${arabic(guess)}`);
}
console.log(`مبروك! الرقم هو ${arabic(secret)}`);
rl.close();
