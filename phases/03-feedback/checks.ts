import { blocked, type CheckContext, type Outcome } from "@hilo/grader";
import {
  answerOf,
  beforeOffer,
  blockedByNoSecret,
  claimsLoss,
  compareWording,
  countdownsIn,
  firstProblem,
  fractionalSecretOf,
  isAnotherPhasesLine,
  type Performance,
  perform,
  play,
  type Referee,
  scoreIn,
  splitAtReport,
  transcriptOf,
  voiceOf,
} from "@hilo/referee";

export async function verdictsAreExact(referee: Referee, context: CheckContext): Promise<Outcome> {
  return firstProblem(["low", "high", "correct"], async (name) => {
    if (name === "correct" && (await fractionalSecretOf(referee))) return blocked(referee.rules.blockers.range);
    const transcript = transcriptOf(context, "feedback", name);
    const performance = await perform(referee, transcript, { detours: false });
    if (performance) return compareAnswers(context, performance);
    const blocker = await blockedByNoSecret(referee);
    if (blocker.status === "blocked" && blocker.by === referee.rules.blockers.reads) return blocker;
    const guesses = transcript.turns.flatMap(({ input }) => input ?? []);
    const game = await play(referee, (await voiceOf(referee)).sample.world, guesses);
    return compareAnswers(context, { game, expected: [...transcript.turns] });
  });
}

function compareAnswers(
  context: CheckContext,
  { game, setup, expected }: Omit<Performance, "setup"> & Partial<Performance>,
): Outcome {
  const answers = game.rounds.map((_, round) => beforeOffer(game, answerOf(game, round)));
  const outputs = ["", ...answers.map((answer) => (context.strict ? splitAtReport(answer).answer : answer))];
  const excuses = (line: string) =>
    countdownsIn(line).length > 0 ||
    scoreIn(line) !== undefined ||
    claimsLoss(line) ||
    isAnotherPhasesLine(context, "feedback", line);
  return compareWording(context, { expected, printed: outputs.map((output) => ({ output })), game, setup, excuses });
}
