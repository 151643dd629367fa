import { phrases } from "@hilo/grader/phrases";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const terms = termsOf(guessGame, rules);
  const { secret, line, isUsual, quote } = terms;
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    low: `\
if guess ___ secret:
    print ___`,
    high: `\
if ___:
    ___
else if guess ___ secret:
    print ___`,
    correct: `\
if ___:
    ___
else if ___:
    ___
else:
    print ___`,
    transcript: isUsual("low", "high", "correct")
      ? `\
below the secret:  "Too ___! Try again."
above the secret:  "Too ___! Try again."
the secret itself: "___!"`
      : `\
below the secret:  "${line("low")}"
above the secret:  "${line("high")}"
the secret itself: "${line("correct")}"`,
  };

  return phrases(
    "feedbackGuide",
    {
      title: "Answer the guess",
      checks: {
        "feedback.low": {
          title: "A guess below the secret is called too low",
          hints: [
            `Say the secret is ${secret} and the guess is ${secret - 1}. Which of your lines runs?`,
            `"${quote("low", "Too low")}" describes the guess, so it belongs where the guess is smaller than the secret. Compare numbers, not text: as text, "9" comes after "73".`,
            shapes.low,
          ],
        },
        "feedback.high": {
          title: "A guess above the secret is called too high",
          hints: [
            `Say the secret is ${secret} and the guess is ${secret + 1}. Which of your lines runs?`,
            `"${quote("high", "Too high")}" belongs where the guess is greater than the secret. Join your tests with else, so that each guess gets just one reply.`,
            shapes.high,
          ],
        },
        "feedback.correct": {
          title: "The right guess is called correct",
          hints: [
            "If a guess is neither too low nor too high, what is left?",
            "A final else catches the equal case, as long as the tests above it leave that case out: <= and >= let it in. Remember too that a single = stores a value and does not compare.",
            shapes.correct,
          ],
        },
        "feedback.transcript": {
          title: "The three replies have the exact words",
          hints: [
            "Compare your three replies with the lesson's sample games.",
            isUsual("low", "high", "correct")
              ? "Each reply starts with a capital letter, has an exclamation mark, and stands on a line of its own."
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
