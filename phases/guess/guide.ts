import { phrases } from "@hilo/grader/phrases";

export const guide = phrases("guessGuide", { title: "Guess the number" });
