function roll(): number {
  return Math.floor(Math.random() * 6) + 1;
}

// TODO: play rounds of two dice, as the lesson describes.
