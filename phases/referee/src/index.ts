export { hasNoWarnings, survives } from "./checks/advice.ts";
export { miscount } from "./checks/attempts.ts";
export { drawingOf, secretIsDrawn, secretIsSeeded } from "./checks/drawing.ts";
export { blockedByNoSecret, breakdownOf, evidenceOf, failIn, firstProblem } from "./checks/evidence.ts";
export { secretIsHidden } from "./checks/hidden.ts";
export {
  allowsSevenGuesses,
  callsLastGuessRight,
  type Loss,
  lastGuessCanWin,
  lossesOf,
  lossShowsSecret,
  whyNoLongGame,
} from "./checks/limit.ts";
export { asksAgainWhenWrong, stopsWhenRight, usesWhile } from "./checks/looping.ts";
export { isLevelAtFault, randIntFunction, rangeFailure, secretRunsTo100 } from "./checks/range.ts";
export { rightGuessIsAnswered, wrongGuessIsAnswered } from "./checks/verdicts.ts";
export { beforeOffer, compareWording, isAnotherPhasesLine, turnsOf } from "./checks/wording.ts";
export { checksFrom, guessRules } from "./course.ts";
export {
  asksAgain,
  attemptsAllowed,
  guessesOn,
  LIMIT,
  loopingOf,
  loseIn,
  MOST_WRONG_GUESSES,
  newLines,
  ordinaryWin,
  playAround,
  type WonGame,
  winIn,
  wonGame,
  wrongGuesses,
} from "./facts/flow.ts";
export { type Performance, perform, performLoss, transcriptOf } from "./facts/performance.ts";
export { fits, type Range, rangeIn } from "./facts/range.ts";
export { bothSetups, type Setup, secretIn, setupFor, usualSetup } from "./facts/secret.ts";
export { answerOf, labelOf, play, sideOf, verdictOf, voiceOf } from "./facts/voice.ts";
export { brokeDown, type Game, openingOf, planOf, playGame, replyOf } from "./game/game.ts";
export { drawFor, levelTops, type World } from "./game/world.ts";
export { playOptions } from "./play-options.ts";
export { fact, type Referee, type Rules, refereeOf, seeded } from "./referee.ts";
export { diagnoses } from "./text/diagnoses.ts";
export { seen } from "./text/seen.ts";
export { claimsLoss, claimsWin, closenessIn } from "./words/claims.ts";
export { type Side, sidesIn } from "./words/direction.ts";
export {
  countdownsIn,
  scoreIn,
  showsAttempts,
  showsSecret,
  splitAtReport,
  statedAttempts,
  withoutCountdowns,
} from "./words/figures.ts";
export { asksForGuess, type Level } from "./words/questions.ts";
export { lastLineOf, linesOf, linesOnlyIn, numbersIn, shapeOf } from "./words/text.ts";
