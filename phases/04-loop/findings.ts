import { catalogue } from "@hilo/grader";

export const found = catalogue({
  en: {
    notAnswered: (guess: number, attempt: number) => `The guess ${guess}, on attempt ${attempt}, got no answer.`,
  },
  ar: {
    notAnswered: (guess: number, attempt: number) => `لم ينل التخمين ${guess} ردًا في المحاولة رقم ${attempt}.`,
  },
});
