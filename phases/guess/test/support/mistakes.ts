export interface Mistake {
  /** Checks that must fail. They are all in the phase at fault. */
  fails: [string, ...string[]];
  /** The phase 8 check of the function that holds the mistake, which may fail with it. */
  inFunction?: string;
  /** It shows only when the grader can choose the secret. */
  needsSteering?: boolean;
}

export const mistakes = {
  sameSecretEveryRun: { fails: ["secret.seeded"] },
  rangeStartsAtZero: { fails: ["secret.range"], needsSteering: true },
  rangeMissesTheTop: { fails: ["secret.range"], needsSteering: true },
  secretPrinted: { fails: ["secret.hidden"] },
  noPrompt: { fails: ["input.prompts"] },
  lowAndHighSwapped: { fails: ["feedback.low", "feedback.high"] },
  everyMissIsHigh: { fails: ["feedback.low"] },
  everyMissIsLow: { fails: ["feedback.high"] },
  newSecretAfterEachMiss: { fails: ["loop.same-secret"], needsSteering: true },
  easyTooWide: { fails: ["difficulty.easy"], inFunction: "report.chooseDifficulty", needsSteering: true },
  hardTooNarrow: { fails: ["difficulty.hard"], inFunction: "report.chooseDifficulty", needsSteering: true },
  drawnBeforeTheMenu: { fails: ["difficulty.easy", "difficulty.hard"], needsSteering: true },
  sixAttempts: { fails: ["limit.seven"] },
  eightAttempts: { fails: ["limit.seven"] },
  lastWinAlsoALoss: { fails: ["limit.last-guess"] },
  countdownOneTooMany: { fails: ["limit.countdown"] },
  scoreGrows: { fails: ["score.order"] },
  attemptsOneShort: { fails: ["report.win", "report.loss"] },
  lossReportedAsAWin: { fails: ["report.loss"] },
  checkGuessReturnsTheDifference: { fails: ["report.checkGuess"] },
} satisfies Record<string, Mistake>;

export type MistakeName = keyof typeof mistakes;
