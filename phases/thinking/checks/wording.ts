import {
  compareWording,
  linesOf,
  noLongGame,
  type OwnJudge,
  perform,
  shownBy,
  transcriptOf,
  turnsOf,
} from "@hilo/referee";

export const gameIsExact: OwnJudge = async (observed, context) => {
  const { route } = observed;
  const unseen = noLongGame(observed);
  if (unseen) return unseen;
  const { round, expected } = await perform(observed, transcriptOf(context, "game", "game"), { detours: false });
  const boundQuestions = route.questions.flatMap(({ gives, output }) => (gives ? linesOf(output).slice(-1) : []));
  const excuses = (line: string, turn: number) => turn === 0 && boundQuestions.includes(line);
  return compareWording(route, context, { expected, printed: turnsOf(route, round), exhibit: shownBy(round), excuses });
};
