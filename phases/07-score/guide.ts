import { phrases } from "@hilo/grader/phrases";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const terms = termsOf(guessGame, rules);
  const { attempts, line, isUsual } = terms;
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    shown: `\
after the loop:
    if ___:
        score = ___
        print ___`,
    order: "score = ___ - ___ * ___",
    transcript: isUsual("score") ? 'print "Final ___    : " and ___' : `print "${line("score", { score: "___" })}"`,
  };

  return phrases(
    "scoreGuide",
    {
      title: "Score a win",
      checks: {
        "score.shown": {
          title: "A win prints a score",
          hints: [
            "Win a game. Is there a score on the screen?",
            "After the loop you know whether the player won and how many attempts it took. Work out the score there, and print it.",
            shapes.shown,
          ],
        },
        "score.order": {
          title: "Fewer attempts earn a better score",
          hints: [
            `Win once in one attempt and once in ${attempts.word}. Which game scored more?`,
            "Start from a full score and take something off for each attempt. Do the sum after the loop: a variable keeps the value it was given, and does not follow the counter.",
            shapes.order,
          ],
        },
        "score.transcript": {
          title: "The score line has the exact words",
          hints: [
            "Compare your score line with the last line of the lesson's sample game.",
            isUsual("score")
              ? "Both words start with a capital letter. Four spaces, a colon and one more space come before the number."
              : "Copy each line exactly: capital letters, punctuation and numbers all count.",
            shapes.transcript,
          ],
        },
      },
    },
    terms,
    { shapes },
  );
}
