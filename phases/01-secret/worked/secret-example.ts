// Picks a page of a book.

// Returns one of the pages from first to last, both included.
function pickPage(first: number, last: number): number {
  const count = last - first + 1;
  return first + Math.floor(Math.random() * count);
}

function main(): void {
  const page = pickPage(10, 20);
  console.log(`Read page ${page}.`);
}

main();
