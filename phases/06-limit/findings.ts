import { catalogue, defineDiagnoses } from "@hilo/grader";

export const found = catalogue({
  en: {
    noCountdown: "No count of the attempts left was found, so there is none to check.",
    countdownWrong: (used: number, left: number, shown: number) =>
      `After guess number ${used} there are ${left} attempts left, but the program shows ${shown}.`,
    mayBeCountdown: (used: number, left: number, shown: number) =>
      `After guess number ${used} there are ${left} attempts left. The program shows ${shown}, and hilo cannot tell what that counts.`,
  },
  ar: {
    noCountdown: "لم يظهر عدد المحاولات الباقية، فلا يمكن فحصه.",
    countdownWrong: (used: number, left: number, shown: number) =>
      `بعد التخمين رقم ${used} يكون عدد المحاولات الباقية ${left}، لكن البرنامج يعرض ${shown}.`,
    mayBeCountdown: (used: number, left: number, shown: number) =>
      `بعد التخمين رقم ${used} يكون عدد المحاولات الباقية ${left}. ويعرض البرنامج ${shown}، ولا يعرف hilo ما الذي يعدّه هذا العدد.`,
  },
});

export const causes = defineDiagnoses(
  catalogue({
    en: {
      "countdown-off-by-one": {
        cause: "The attempts left are worked out before this guess is counted, or it is counted twice.",
        next: "Count the guess first, then take the count away from the limit.",
      },
      "countdown-counts-up": {
        cause: "The number shown is the attempts used, not the attempts left.",
        next: "Take the attempts used away from the limit.",
      },
    },
    ar: {
      "countdown-off-by-one": {
        cause: "تُحسب المحاولات الباقية قبل عدّ هذا التخمين، أو أنه يُعدّ مرتين.",
        next: "عُدّ التخمين أولًا، ثم اطرح العدّاد من حد المحاولات.",
      },
      "countdown-counts-up": {
        cause: "العدد المعروض هو المحاولات المستعملة لا المحاولات الباقية.",
        next: "اطرح المحاولات المستعملة من حد المحاولات.",
      },
    },
  }),
);
