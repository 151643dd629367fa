import { catalogue, defineDiagnoses } from "@hilo/grader";

export const found = catalogue({
  en: {
    noScore: (attempts: number) => `The game was won on attempt ${attempts}, and no score was printed.`,
    unlabelled: (score: number) =>
      `No word that hilo knows names a score. It took ${score} for one, since that number changes with the attempts.`,
    slowerScoresMore: (slow: number, slowScore: number, fast: number, fastScore: number) =>
      `A win on attempt ${slow} scores ${slowScore}, which is more than the ${fastScore} for a win on attempt ${fast}.`,
    sameScore: (fast: number, slow: number, score: number) =>
      `A win on attempt ${fast} and a win on attempt ${slow} both score ${score}.`,
  },
  ar: {
    noScore: (attempts: number) => `تحقق الفوز في المحاولة رقم ${attempts}، ولم تُطبع نتيجة.`,
    unlabelled: (score: number) =>
      `لم يجد hilo كلمة يعرفها تدل على النتيجة. فعدّ ${score} هو النتيجة، لأن هذا العدد يتغير مع المحاولات.`,
    slowerScoresMore: (slow: number, slowScore: number, fast: number, fastScore: number) =>
      `نتيجة الفوز في المحاولة رقم ${slow} هي ${slowScore}، وهي أعلى من ${fastScore}، نتيجة الفوز في المحاولة رقم ${fast}.`,
    sameScore: (fast: number, slow: number, score: number) =>
      `للفوز في المحاولة رقم ${fast} والفوز في المحاولة رقم ${slow} النتيجة نفسها: ${score}.`,
  },
});

export const causes = defineDiagnoses(
  catalogue({
    en: {
      "no-score": {
        cause: "Nothing prints a score when the game is won.",
        next: "After a win, work the score out from the attempts and print it.",
      },
      "score-grows": {
        cause: "The formula grows with the attempts, where it should shrink.",
        next: "Start from a full score, and take something off for each attempt.",
      },
      "score-is-constant": {
        cause: "The score does not follow the attempts: it is worked out before they are counted, or without them.",
        next: "Work it out after the loop, from a counter that goes up at each guess.",
      },
    },
    ar: {
      "no-score": {
        cause: "لا شيء يطبع نتيجة عند الفوز.",
        next: "بعد الفوز، احسب النتيجة من عدد المحاولات واطبعها.",
      },
      "score-grows": {
        cause: "تكبر قيمة الصيغة مع المحاولات، والصواب أن تصغر.",
        next: "ابدأ من النتيجة الكاملة، واطرح منها شيئًا عن كل محاولة.",
      },
      "score-is-constant": {
        cause: "لا تتغير النتيجة مع المحاولات: فهي تُحسب قبل عدّ المحاولات، أو من دونها.",
        next: "احسبها بعد الحلقة، من عدّاد يزيد مع كل تخمين.",
      },
    },
  }),
);
