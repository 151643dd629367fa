import { catalogue, defineDiagnoses } from "@hilo/grader";

export const found = catalogue({
  en: {
    secretChanged: (secret: number, guess: number) =>
      `The game began with the secret ${secret}, but the guess ${guess} was compared with another number.`,
    notAnswered: (guess: number, attempt: number) => `The guess ${guess}, on attempt ${attempt}, got no answer.`,
  },
});

export const causes = defineDiagnoses(
  catalogue({
    en: {
      "new-secret-each-guess": {
        cause: "The secret is drawn inside the loop, so every guess meets a new one.",
        next: "Draw it once, above the loop.",
      },
    },
  }),
);
