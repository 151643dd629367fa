import {
  compareWording,
  groupsOf,
  isAnotherPhasesLine,
  noLongGame,
  numbersOf,
  type OwnJudge,
  performLoss,
  phrasesOf,
  shapesOf,
  shownBy,
  splitAtReport,
  transcriptOf,
  turnsOf,
} from "@hilo/referee";

export const lossIsExact: OwnJudge = async (observed, context) => {
  const { route, home } = observed;
  const unseen = noLongGame(observed);
  if (unseen) return unseen;
  const { round, expected } = await performLoss(observed, transcriptOf(context, "limit", "loss"));
  const printed = turnsOf(route, round).map(({ output }, at, { length }) => {
    if (at === 0) return { output: "" };
    return { output: context.strict && at === length - 1 ? splitAtReport(observed, output).answer : output };
  });
  const excuses = (line: string) => {
    const labels = numbersOf(route, phrasesOf(line)).map(({ label }) => label);
    // What every wrong guess gets is marked with the prompt and the verdicts.
    const isUsual = shapesOf(line).every((shape) => groupsOf(route, home).ofMisses.has(shape));
    return (
      !labels.includes("left") && (isUsual || labels.includes("score") || isAnotherPhasesLine(context, "limit", line))
    );
  };
  return compareWording(route, context, { expected, printed, exhibit: shownBy(round), excuses });
};
