import { phrases } from "@hilo/grader/phrases";

export const found = phrases("loopFound", {
  notAnswered: (guess: number, attempt: number) => `The guess ${guess}, on attempt ${attempt}, got no answer.`,
});
