export const guessGuide = { title: "Adivina el número" };
