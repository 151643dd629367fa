// Guess the number.

// Returns a random whole number from min to max, both included.
function randInt(min, max) {
  return min + Math.floor(Math.random() * (max - min + 1));
}

async function main() {
  const secret = randInt(1, 100);
}

main();
