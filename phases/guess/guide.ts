import { catalogue } from "@hilo/grader";

export const guide = catalogue({
  en: { title: "Guess the number" },
  ar: { title: "خمّن الرقم" },
});
