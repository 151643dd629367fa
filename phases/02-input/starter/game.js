// Guess the number.

// TODO: Import createInterface, and use it to open the keyboard.

// Returns a random whole number from min to max, both included.
function randInt(min, max) {
  return min + Math.floor(Math.random() * (max - min + 1));
}

async function main() {
  const secret = randInt(1, 100);

  // TODO: Ask for a guess, and keep it as a number named guess.

  // TODO: Close the keyboard, so that the program can end.
}

main();
