const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });

function finish(message) {
  console.log(message);
  rl.question("Another round? [y/n] ", (answer) => (answer === "y" ? start() : rl.close()));
}
function turn(secret, count) {
  rl.question("Number: ", (text) => {
    if (+text === secret) return finish(`You win! That took ${count} tries.`);
    if (Math.abs(text - secret) <= 5) console.log("🔥 So close!");
    else console.log(text < secret ? "My number is higher." : "My number is lower.");
    if (count === 7) return finish(`You lost, it was ${secret}.`);
    turn(secret, count + 1);
  });
}
function start() {
  turn(Math.ceil(Math.random() * 100), 1);
}
start();
