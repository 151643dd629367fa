import { compareWording, type OwnJudge, transcriptOf } from "@hilo/referee";

export const promptIsExact: OwnJudge = ({ route, sample }, context) => {
  const { opening, guesses } = sample;
  // The menu is marked in its own phase.
  const all = opening.filter((_, at) => at !== route.menu?.at);
  const output = (context.strict || guesses.length === 0 ? all : opening.slice(-1)).join("\n");
  const expected = transcriptOf(context, "input", "prompt").turns.slice(0, 1);
  return compareWording(route, context, { expected, printed: [{ output, input: "" }], exhibit: { game: sample } });
};
