import { blocked, type CheckContext, type Outcome, pass, passForReview } from "@hilo/grader";
import {
  blockedByNoSecret,
  breakdownOf,
  compareWording,
  evidenceOf,
  failIn,
  performWin,
  placeholderIn,
  type Referee,
  transcriptOf,
  turnsOf,
} from "@hilo/referee";
import { causes, found } from "./findings.ts";
import { scoresOf } from "./scores.ts";

export async function winShowsScore(referee: Referee): Promise<Outcome> {
  const scores = await scoresOf(referee);
  if (!scores) return blockedByNoSecret(referee);
  const { setup, wins, isLabelled } = scores;
  const bare = wins.find(({ score }) => score === undefined);
  if (bare) {
    const cause = placeholderIn(bare.ending) ?? (isLabelled ? undefined : causes["no-score"]);
    return breakdownOf(bare.game, setup) ?? failIn(bare.game, setup, found.noScore(bare.attempts), cause);
  }
  const [first] = wins;
  return isLabelled || !first
    ? pass()
    : passForReview(found.unlabelled(Number(first.score)), evidenceOf(first.game, setup.secret));
}

export async function fewerAttemptsScoreMore(referee: Referee): Promise<Outcome> {
  const scores = await scoresOf(referee);
  if (!scores) return blockedByNoSecret(referee);
  const wins = scores.wins.flatMap(({ score, ...win }) => (score === undefined ? [] : { ...win, score }));
  const [first, last] = [wins[0], wins.at(-1)];
  if (!first || !last) return blocked("score.shown");
  if (first === last) {
    if (scores.wins.length > 1) return blocked("score.shown");
    return blocked(first.attempts > 1 ? "loop.stops" : referee.rules.blockers.continues);
  }
  for (const [at, slower] of wins.entries()) {
    const faster = wins[at - 1];
    if (!faster || slower.score <= faster.score) continue;
    const message = found.slowerScoresMore(slower.attempts, slower.score, faster.attempts, faster.score);
    return failIn(slower.game, scores.setup, message, last.score > first.score ? causes["score-grows"] : undefined);
  }
  if (first.score > last.score) return pass();
  return failIn(
    last.game,
    scores.setup,
    found.sameScore(first.attempts, last.attempts, last.score),
    causes["score-is-constant"],
  );
}

export async function scoreLineIsExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  const performance = await performWin(referee, transcriptOf(context, "score", "win"));
  if (!performance) return blockedByNoSecret(referee);
  const printed = turnsOf(performance.game).with(-1, { output: performance.ending });
  return compareWording(context, { ...performance, printed, excuses: () => true });
}
