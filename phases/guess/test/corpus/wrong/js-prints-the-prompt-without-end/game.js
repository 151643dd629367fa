const secret = Math.floor(Math.random() * 100) + 1;
let guess = null;
process.stdin.on("data", (data) => { guess = Number(data); });
while (guess === null) {
  console.log("Enter your guess: ");
}
