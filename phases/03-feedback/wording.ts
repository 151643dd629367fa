import {
  claims,
  compareWording,
  firstFound,
  hasFraction,
  isAnotherPhasesLine,
  noSecret,
  numbersOf,
  type OwnJudge,
  perform,
  phrasesOf,
  shownBy,
  splitAtReport,
  transcriptOf,
  turnsOf,
  unseenUntil,
  withoutPrompt,
} from "@hilo/referee";

export const verdictsAreExact: OwnJudge = (observed, context) =>
  firstFound(["low", "high", "correct"], async (name) => {
    const { route } = observed;
    const unseen = noSecret(observed);
    if (unseen?.status === "blocked" && unseen.by === "reads") return unseen;
    if (name === "correct" && hasFraction(observed)) return unseenUntil("range");
    const { round, expected } = await perform(observed, transcriptOf(context, "feedback", name), { detours: false });
    const answers = turnsOf(route, round)
      .slice(1)
      .map(({ output }) => withoutPrompt(route, output));
    const printed = [
      "",
      ...answers.map((answer) => (context.strict ? splitAtReport(observed, answer).answer : answer)),
    ].map((output) => ({ output }));
    const excuses = (line: string) =>
      numbersOf(route, phrasesOf(line)).some(
        ({ label }) => label === "left" || label === "score" || label === "total",
      ) ||
      phrasesOf(line).some(({ text }) => claims(route.lexicon, text, "loss")) ||
      isAnotherPhasesLine(context, "feedback", line);
    return compareWording(route, context, { expected, printed, exhibit: shownBy(round), excuses });
  });
