const rl = require('readline').createInterface({ input: process.stdin });
const it = rl[Symbol.asyncIterator]();
const ask = async (q) => { console.log(q); return (await it.next()).value; };
(async () => {
  const d = await ask('How hard should it be?\n a) 1-50\n b) 1-100\n c) 1-500');
  const max = { a: 50, b: 100, c: 500 }[d];
  const n = Math.ceil(Math.random() * max);
  let g, count = 0;
  while (g !== n) {
    g = +(await ask('Guess:')); count++;
    if (g < n) console.log('Not high enough'); else if (g > n) console.log('Not that high');
  }
  console.log(`Found it in ${count} guesses`);
  rl.close();
})();
