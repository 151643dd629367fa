import { catalogue, defineDiagnoses } from "@hilo/grader";

export const found = catalogue({
  en: {
    notClose: (secret: number, guess: number) =>
      `The secret was ${secret}, so the guess ${guess} was very close. The program did not say so.`,
    closeTooFar: (secret: number, guess: number) =>
      `The secret was ${secret}, so the guess ${guess} was six away. The program called it close.`,
    nearGuessesAreFree: "After seven wrong guesses that were all very close, the program asked for another.",
    noOfferAfterWin: "After a win, the program does not offer another round.",
    noOfferAfterLoss: "After a loss, the program does not offer another round.",
    noDoesNotEnd: 'The answer "n" does not end the program.',
    yesDoesNotStart: 'The answer "y" does not start a new round.',
    sameSecret: (secret: number) => `The second round has the same secret as the first, ${secret}.`,
    roundHasNoAttempts: "The second round ends before it has judged a guess.",
    otherLimit: "The second round does not allow as many attempts as the first.",
  },
});

export const causes = defineDiagnoses(
  catalogue({
    en: {
      "close-never-reached": {
        cause:
          "There is no test for a close guess, or it comes after the tests for low and high, which catch every wrong guess first.",
        next: "Test for a close guess before you test for low and high.",
      },
      "close-on-one-side": {
        cause: "The distance is negative on one side of the secret, and the test misses that side.",
        next: "Take the absolute value of the difference.",
      },
      "close-stops-short": {
        cause: "A guess exactly five away is left out.",
        next: "Use <= 5 rather than < 5.",
      },
      "close-reaches-too-far": {
        cause: "The test lets in guesses that are more than five away.",
        next: "Compare the absolute value of the difference with 5.",
      },
      "close-guess-not-counted": {
        cause: "The branch for a close guess skips the line that counts attempts.",
        next: "Count each guess straight after it is read.",
      },
      "replay-keeps-the-secret": {
        cause: "The secret is drawn once, outside the loop of rounds.",
        next: "Draw it at the start of each round.",
      },
      "replay-keeps-the-count": {
        cause: "Something from the last round is kept: the count of attempts, or the note that it was won.",
        next: "Set both back at the start of each round.",
      },
    },
  }),
);
