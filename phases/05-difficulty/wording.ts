import { compareWording, type OwnJudge, transcriptOf } from "@hilo/referee";

export const menuIsExact: OwnJudge = ({ route, sample }, context) => {
  const { questions, menu } = route;
  const output = questions[menu?.at ?? -1]?.output ?? (questions.length > 0 ? sample.opening.join("\n") : "");
  const expected = transcriptOf(context, "difficulty", "menu").turns.slice(0, 1);
  return compareWording(route, context, { expected, printed: [{ output, input: "" }], exhibit: { game: sample } });
};
