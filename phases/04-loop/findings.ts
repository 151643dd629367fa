import { catalogue, defineDiagnoses } from "@hilo/grader";

export const found = catalogue({
  en: {
    secretChanged: (secret: number, guess: number) =>
      `The game began with the secret ${secret}, but the guess ${guess} was compared with another number.`,
    notAnswered: (guess: number, attempt: number) => `The guess ${guess}, on attempt ${attempt}, got no answer.`,
  },
  ar: {
    secretChanged: (secret: number, guess: number) =>
      `بدأت اللعبة بالرقم السري ${secret}، لكن التخمين ${guess} قورن برقم آخر.`,
    notAnswered: (guess: number, attempt: number) => `لم ينل التخمين ${guess} ردًا في المحاولة رقم ${attempt}.`,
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
    ar: {
      "new-secret-each-guess": {
        cause: "يُسحب الرقم السري داخل الحلقة، فيُقارَن كل تخمين برقم جديد.",
        next: "اسحبه مرة واحدة قبل الحلقة.",
      },
    },
  }),
);
