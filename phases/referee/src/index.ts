// What the courses use. docs/architecture.md describes the five steps behind it.
export { usesOf } from "./judge/calls.ts";
export { secretVaries, usesRandomness } from "./judge/drawing.ts";
export {
  breakdownOf,
  type Finding,
  fault,
  firstFound,
  holds,
  noLongGame,
  noSecret,
  shownBy,
  unseenUntil,
} from "./judge/findings.ts";
export { isSwallowed } from "./judge/input.ts";
export { noLoss } from "./judge/losing.ts";
export { type Performance, perform, performLoss, performWin, transcriptOf } from "./judge/performance.ts";
export { hasFraction, randIntFunction } from "./judge/range.ts";
export { type Charges, type OwnJudge, type Referee, refereeFor } from "./judge/referee.ts";
export { placeholderIn } from "./judge/slips.ts";
export { hasNoWarnings, usesWhile } from "./judge/structure.ts";
export { compareWording, isAnotherPhasesLine, splitAtReport, turnsOf } from "./judge/wording.ts";
export { claims, mentions } from "./lexicon/claims.ts";
export { linesOf, numbersIn, phrasesOf, shapeOf, shapesOf } from "./lexicon/phrases.ts";
export { groupsOf, withoutPrompt } from "./name/answers.ts";
export { numbersOf } from "./name/numbers.ts";
export type { Observed } from "./observe/observe.ts";
export { fits } from "./observe/range.ts";
export { play } from "./reach/game.ts";
export { replyIn } from "./reach/reply.ts";
export { along, type Level, levels, planOf, spanOf } from "./reach/setup.ts";
