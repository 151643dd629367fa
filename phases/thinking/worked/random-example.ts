// Picks a page of a book.

function main(): void {
  const page = 10 + Math.floor(Math.random() * 11);
  console.log(`Read page ${page}.`);
}

main();
