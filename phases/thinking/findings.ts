import { defineDiagnoses } from "@hilo/grader";
import { phrases } from "@hilo/grader/phrases";

export const found = phrases("thinkingFound", {
  noConstant: (secret: number) => `The secret is ${secret}, but no named constant holds it.`,
  constantIgnored: (secret: number, fresh: number) =>
    `In a copy with the constant changed from ${secret} to ${fresh}, the game does not play the new secret throughout.`,
  noRecording: 'There is no file named "typescript" beside the program.',
  noBuildRecorded: "The recording does not show the program being built.",
  tooFewGames: (games: number) => `The recording should show two games or more. It shows ${games}.`,
});

export const causes = defineDiagnoses(
  phrases("thinkingCauses", {
    "secret-not-defined": {
      cause: "The secret is a plain number or a variable. This assignment asks for a #define.",
      next: "Name it with #define above main, and use the name everywhere.",
    },
    "secret-not-named": {
      cause: "The secret is a plain number, or a variable that could change.",
      next: "Name it once as a constant, and use the name everywhere.",
    },
    "secret-written-twice": {
      cause: "The number itself is still written somewhere, in place of its name.",
      next: "Search your program for the secret. It should appear once.",
    },
  }),
);
