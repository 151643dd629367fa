import {
  compareWording,
  noSecret,
  type OwnJudge,
  performWin,
  shownBy,
  transcriptOf,
  turnsOf,
  unseenUntil,
} from "@hilo/referee";

export const scoreLineIsExact: OwnJudge = async (observed, context) => {
  const performance =
    noSecret(observed) ?? (await performWin(observed, transcriptOf(context, "score", "win"))) ?? unseenUntil("right");
  if ("status" in performance) return performance;
  const { round, expected } = performance;
  const printed = turnsOf(observed.route, round).with(-1, { output: round.attempts.at(-1)?.reply ?? "" });
  return compareWording(observed.route, context, { expected, printed, exhibit: shownBy(round), excuses: () => true });
};
