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
});

export const causes = defineDiagnoses(
  catalogue({
    en: {
      "no-score": {
        cause: "Nothing prints a score when the game is won.",
        next: "After a win, work the score out from the attempts and print it.",
      },
      "score-grows": {
        cause: "The formula adds the attempts where it should take them away.",
        next: "Start from a full score, and take something off for each attempt.",
      },
      "score-is-constant": {
        cause: "The score does not follow the attempts: it is worked out before they are counted, or without them.",
        next: "Work it out after the loop, from a counter that goes up at each guess.",
      },
    },
  }),
);
