const number = Math.floor(Math.random() * 100) + 1;
process.stdin.setEncoding("utf8");
process.stdout.write("Enter your guess: ");
process.stdin.on("data", function (data) {
  const guess = parseInt(data.trim());
  if (guess === number) {
    console.log("Correct!");
    process.stdin.pause();
    return;
  }
  console.log(guess < number ? "Too low! Try again." : "Too high! Try again.");
  process.stdout.write("Enter your guess: ");
});
