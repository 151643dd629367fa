export { hasNoWarnings, survives } from "./checks/advice.ts";
export { miscount, wrongCount } from "./checks/attempts.ts";
export { drawingOf, fractionalSecretOf, secretIsDrawn, secretIsSeeded } from "./checks/drawing.ts";
export { blockedByNoSecret, breakdownOf, evidenceOf, failIn, firstProblem } from "./checks/evidence.ts";
export { secretIsHidden } from "./checks/hidden.ts";
export {
  allowsSevenGuesses,
  callsLastGuessRight,
  type Loss,
  lastGuessCanWin,
  lossesOf,
  lossShowsSecret,
  misnamedSecret,
  whyNoLongGame,
  winClaimsOf,
} from "./checks/limit.ts";
export { asksAgainWhenWrong, stopsWhenRight, usesWhile } from "./checks/looping.ts";
export { drawsUpToTheChoice, isLevelAtFault, randIntFunction, rangeFailure, secretRunsTo100 } from "./checks/range.ts";
export { rightGuessIsAnswered } from "./checks/right-guess.ts";
export { keepsItsSecret } from "./checks/same-secret.ts";
export { alwaysTrueCondition, missesAwait, placeholderIn, sourceOf } from "./checks/slips.ts";
export { beforeOffer, compareWording, isAnotherPhasesLine, performLongGame, turnsOf } from "./checks/wording.ts";
export { wrongGuessIsAnswered } from "./checks/wrong-guess.ts";
export { checksFrom, guessRules } from "./course.ts";
export { wrongGuesses } from "./facts/guesses.ts";
export { asksAgain, loopingOf } from "./facts/looping.ts";
export { attemptsAllowed, LIMIT, loseIn, MOST_WRONG_GUESSES } from "./facts/losing.ts";
export { type Performance, perform, performLoss, performWin, transcriptOf } from "./facts/performance.ts";
export { fits, type Range, rangeIn } from "./facts/range.ts";
export { answerOf, labelOf, sideOf, verdictOf } from "./facts/replies.ts";
export { secretIn } from "./facts/secret.ts";
export { bothSetups, type Setup, setupFor, usualSetup } from "./facts/setups.ts";
export { play, voiceOf } from "./facts/voice.ts";
export { heldBackWin, ordinaryWin, type WonGame, winIn, wonGame } from "./facts/winning.ts";
export { brokeDown, type Game, openingOf, playGame, replyOf } from "./game/game.ts";
export { drawFor, levelTops } from "./game/world.ts";
export { playOptions } from "./play-options.ts";
export { fact, type Referee, type Rules, refereeOf, seeded } from "./referee.ts";
export { diagnoses } from "./text/diagnoses.ts";
export { seen } from "./text/seen.ts";
export {
  attemptWord,
  countdownsIn,
  showsAttempts,
  statedAttempts,
  withoutAttempts,
  withoutCountdowns,
} from "./words/attempts.ts";
export { claimsLoss, claimsWin, closenessIn } from "./words/claims.ts";
export { type Side, sidesIn } from "./words/direction.ts";
export { withPlainLabels } from "./words/labels.ts";
export type { Level } from "./words/menus.ts";
export { mentionsSecret, showsSecret, splitAtReport } from "./words/report.ts";
export { namesScore, scoreIn } from "./words/score.ts";
export { slotsIn } from "./words/slots.ts";
export { lastLineOf, linesOf, linesOnlyIn, numbersIn, shapeOf } from "./words/text.ts";
export { warmUp } from "./words/warm-up.ts";
