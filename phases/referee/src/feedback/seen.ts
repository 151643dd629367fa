import { phrases } from "@hilo/grader/phrases";

const verdicts: Readonly<Record<string, string>> = { low: "too low", high: "too high", correct: "right" };
const spoken = (label: string): string =>
  label
    .split("+")
    .map((each) => verdicts[each])
    .join(" and also ");
const after = (typed: string | undefined): string =>
  typed === undefined ? "before it read anything" : `after "${typed}" was typed`;

/** What was observed, with no claim about why. */
export const seen = phrases("refereeSeen", {
  crashed: (typed: string | undefined) => `The program crashed ${after(typed)}.`,
  stuck: (typed: string | undefined) =>
    `The program got stuck ${after(typed)}: it neither asked for anything nor ended.`,
  endless: (typed: string | undefined) => `The program printed without end ${after(typed)}.`,
  crashedAtTheEnd: "The game ends when it should, but the program then crashes.",
  neverDraws: "The program never asked the random generator for a number.",
  alwaysSecret: (secret: number) => `The secret was ${secret} in every run.`,
  followsClock: "The secret goes up by one each second, so it is the time and not a random number.",
  ownGenerator: "The secret changes from run to run, but comes from no random generator that hilo knows.",
  seedUnseen: "How this generator is seeded cannot be seen until the game answers guesses.",
  sameEveryRun: "The random generator starts from the same seed in every run, so the secret is always the same.",
  rangeUnseen: "The range cannot be seen yet, so it is not marked.",
  rangeSampled: (low: number, top: number) =>
    `The generator cannot be steered. The secrets that were seen ran from ${low} to ${top}; the very ends were not all seen.`,
  range: (low: number, top: number, first: number, last: number) =>
    `Your secret runs from ${low} to ${top}. It should run from ${first} to ${last}.`,
  rangeAtLeast: (low: number, top: number, first: number, last: number) =>
    `The secrets that were seen reach from ${low} to ${top}. They should run from ${first} to ${last}.`,
  secretHasFraction: (below: number) =>
    `The guess ${below} is too low and ${below + 1} is too high, so the secret is not a whole number.`,
  guessRefused: (guess: number, first: number, last: number) =>
    `The guess ${guess} is turned down, but every number from ${first} to ${last} is a fair guess.`,
  secretShown: (secret: number) => `The secret, ${secret}, is printed before the game is over.`,
  drawShown: "The program prints the number that it drew.",
  neverReads: "The program ended without waiting for a guess.",
  unknownWords: (reply: string) => `The replies differ as they should, but in words that hilo does not know: ${reply}`,
  noVerdict: (secret: number, guess: number, truth: string) =>
    `The secret was ${secret} and the guess was ${guess}. The program did not say that the guess was ${spoken(truth)}.`,
  wrongVerdict: (secret: number, guess: number, truth: string, said: string) =>
    `The secret was ${secret}, so the guess ${guess} was ${spoken(truth)}. The program said that it was ${spoken(said)}.`,
  sameAnswer: "The program gives the same answer to low, high and right guesses.",
  everyGuessWins: "The program calls every guess right.",
  firstGuessIgnored: "The first guess gets no answer: the program just asks again.",
  endsAfterWrongGuess: (guess: number) => `After the wrong guess ${guess}, the program did not ask for another.`,
  neverEnds: "After the right guess the program does not end, though it asks for nothing more.",
  asksAfterWin: (secret: number) => `After the right guess, ${secret}, the program asked for another.`,
  secretChanged: (secret: number, guess: number) =>
    `The game began with the secret ${secret}, but the guess ${guess} was compared with another number.`,
  noWhile: "The code has no while or do-while loop.",
  limit: (limit: number, wanted: number) =>
    `The game ended after ${limit} wrong guesses. It should end after ${wanted}.`,
  noLimit: (tried: number, wanted: number) =>
    `The game was still asking after ${tried} wrong guesses. It should end after ${wanted}.`,
  lastGuessLoses: (secret: number, attempt: number) =>
    `The right guess, ${secret}, came on attempt ${attempt}, the last one. It was treated as a loss.`,
  lossCalledWin: (secret: number, guess: number) =>
    `The secret was ${secret} and the last guess was ${guess}, but the program called it right.`,
  secretNotRevealed: (secret: number) => `The game was lost, and the secret, ${secret}, was not shown.`,
  falseSecret: (secret: number, shown: number) => `The secret was ${secret}, but the program gives it as ${shown}.`,
  attemptsNotShown: (attempts: number) =>
    `The game took ${attempts} attempts, and its ending does not show that number.`,
  attemptsWrong: (attempts: number, stated: number) =>
    `The game took ${attempts} attempts, but the program says ${stated}.`,
  breaksOnLetters: 'Typing "abc" makes the program crash or run without end.',
  breaksOnEnd: "When the input ends (Ctrl-D), the program crashes or runs without end.",
  lettersWin: 'Typing "abc" wins the game.',
  warnings: "The compiler or type checker has doubts about the code.",
  waitsForSecondLine: "After one line was typed, the program went on waiting for another.",
  noPrompt: "The program waits for a guess without printing anything first.",
  noMenu: "The program does not ask for a level before the first guess.",
  cannotBePlayed: (level: number) => `At level ${level}, no guess tells anything about the secret.`,
  noCountdown: "No count of the attempts left was found, so there is none to check.",
  countdownWrong: (used: number, left: number, shown: number) =>
    `After guess number ${used} there are ${left} attempts left, but the program shows ${shown}.`,
  countdownUnlikeGame: (used: number, left: number, shown: number) =>
    `After guess number ${used} the program shows ${shown} as the attempts left, but the game then took ${left} more.`,
  mayBeCountdown: (used: number, left: number, shown: number) =>
    `After guess number ${used} there are ${left} attempts left. The program shows ${shown}, and hilo cannot tell what that counts.`,
  noScore: (attempts: number) => `The game was won on attempt ${attempts}, and no score was printed.`,
  unlabelled: (score: number) =>
    `No word that hilo knows names a score. It took ${score} for one, since that number changes with the attempts.`,
  slowerScoresMore: (slow: number, slowScore: number, fast: number, fastScore: number) =>
    `A win on attempt ${slow} scores ${slowScore}, which is more than the ${fastScore} for a win on attempt ${fast}.`,
  sameScore: (fast: number, slow: number, score: number) =>
    `A win on attempt ${fast} and a win on attempt ${slow} both score ${score}.`,
  secretNotReported: (secret: number) => `The secret was ${secret}, and the end of the game does not report it.`,
  lossReportedAsWin: "The game was lost, but its report claims a win.",
  resultUnread: "A lost game ends with the same report as a won one, in words that hilo does not know.",
  givesUp: (limit: number) => `The game ended after ${limit} wrong guesses. It should go on until the right one.`,
  notWarned: (outside: number, inside: number) =>
    `The guess ${outside} is outside the range, but it gets the same reply as ${inside}.`,
  warnedInside: (guess: number) => `The guess ${guess} is inside the range, but it gets the warning.`,
  endsAfterWarning: (guess: number) => `After the guess ${guess}, the game does not go on.`,
  noBounds: "The program does not ask for the range before the first guess.",
  boundsUnplayable: (low: number, top: number) =>
    `With the range ${low} to ${top}, no guess inside it finds the secret.`,
  notClose: (secret: number, guess: number) =>
    `The secret was ${secret}, so the guess ${guess} was very close. The program did not say so.`,
  closeTooFar: (secret: number, guess: number) =>
    `The secret was ${secret}, so the guess ${guess} was ${Math.abs(secret - guess)} away. The program called it close.`,
  rightIsClose: (secret: number) => `The guess ${secret} was exactly right, but the program called it close.`,
  nearGuessesAreFree: (limit: number) =>
    `After ${limit} wrong guesses that were all very close, the program asked for another.`,
  noOfferAfterWin: "After a win, the program does not offer another round.",
  noOfferAfterLoss: "After a loss, the program does not offer another round.",
  noSecondOffer: "After the second round, the program does not offer another.",
  noDoesNotEnd: 'The answer "n" does not end the program.',
  yesDoesNotStart: 'The answer "y" does not start a new round.',
  sameSecret: (secret: number) => `The next round has the same secret as the last, ${secret}.`,
  sameSeed: "The second round starts the generator from the same seed as the first, so it draws the same secret.",
  roundHasNoAttempts: "The second round ends before it has judged a guess.",
  winCalledLoss: "The game was won, but the program also says that it was lost.",
  lost: (question: string) =>
    `hilo could not get past this question, so it gives no mark: "${question}". It tried the options shown, numbers, words and Enter. Play the program by hand.`,
  neverCameUp: (value: number, games: number, first: number, last: number) =>
    `The secret was never ${value} in ${games} games. Every number from ${first} to ${last} should be able to come up.`,
  passedOver: (value: number, first: number, last: number) =>
    `The draw that should give the secret ${value} gives another. Every number from ${first} to ${last} should be able to come up.`,
  drawReturnsNothing: "The function that draws the secret returns no number.",
  endsSaying: (said: string) => `The program ended without waiting for a guess. Its last words were: ${said}`,
  skipsTheGame: (secret: number) => `When the secret is ${secret}, the program never reads a guess.`,
  cannotBeSeen: "The game does not get far enough for this to be seen.",
  laterRound: "This shows only after playing again.",
  atLevel: (level: number) => `This shows at level ${level}.`,
});
