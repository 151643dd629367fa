// Guess the number.

// Returns a random whole number from min to max, both included.
function randInt(min: number, max: number): number {
  // TODO: Replace the 0 with a formula that uses Math.random(), min and max.
  return 0;
}

async function main(): Promise<void> {
  // TODO: Call randInt to draw a number from 1 to 100, and keep it
  // in a variable named secret. Do not print it.
}

main();
