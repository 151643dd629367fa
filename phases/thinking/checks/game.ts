import { type CheckContext, type Outcome, pass } from "@hilo/grader";
import {
  asksAgainWhenWrong,
  blockedByNoSecret,
  breakdownOf,
  compareWording,
  failIn,
  firstProblem,
  lastLineOf,
  loseIn,
  MOST_WRONG_GUESSES,
  performLongGame,
  type Referee,
  secretIsDrawn,
  secretIsSeeded,
  secretRunsTo100,
  transcriptOf,
  turnsOf,
  usualSetup,
} from "@hilo/referee";
import { causes, found } from "../findings.ts";
import { isAboutBounds } from "./bounds.ts";

export async function neverGivesUp(referee: Referee): Promise<Outcome> {
  const loops = await asksAgainWhenWrong(referee);
  const setup = await usualSetup(referee);
  if (loops.status !== "pass" || !setup) return loops;
  const { game, limit } = await loseIn(referee, setup);
  if (limit === undefined) return breakdownOf(game, setup) ?? pass();
  return limit === MOST_WRONG_GUESSES ? pass() : failIn(game, setup, found.givesUp(limit), causes["has-a-limit"]);
}

export async function gameIsExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  const performance = await performLongGame(referee, transcriptOf(context, "game", "game"), { detours: false });
  if ("status" in performance) return performance;
  const boundQuestions = performance.game.questions.filter(isAboutBounds).map(({ output }) => lastLineOf(output));
  const excuses = (line: string, turn: number) => turn === 0 && boundQuestions.includes(line);
  return compareWording(context, { ...performance, printed: turnsOf(performance.game), excuses });
}

export async function secretIsRandom(referee: Referee): Promise<Outcome> {
  if (!(await usualSetup(referee))) return blockedByNoSecret(referee);
  return firstProblem([secretIsDrawn, secretIsSeeded, secretRunsTo100], (judge) => judge(referee));
}
