import { phrases } from "@hilo/grader/phrases";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const terms = termsOf(guessGame, rules);
  const { line, isUsual } = terms;
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    reads: `\
secret = ___
guess = read ___ from the keyboard, as a ___`,
    prompts: `\
print "___"
guess = ___`,
    transcript: isUsual("prompt")
      ? 'print "Enter ___ ___: " with no new line after it'
      : `print "${line("prompt")}" with no new line after it`,
  };

  return phrases(
    "inputGuide",
    {
      title: "Read a guess",
      checks: {
        "input.reads": {
          title: "The game waits for a guess, then carries on",
          hints: [
            "Run your game. Does it stop for you to type, and go on after one press of Enter?",
            "Read one whole number into a variable.\nIn C: scanf needs & before the variable and nothing after %d.\nIn C++: The arrows of std::cin >> point at the variable.\nIn Python: input gives text, and int turns it into a number.\nIn TypeScript and JavaScript: Await the question, turn the answer into a number, and close readline at the end.",
            shapes.reads,
          ],
        },
        "input.prompts": {
          title: "The game asks before it waits",
          hints: [
            "A player who sees an empty screen does not know that it is their turn.",
            "Lines run from top to bottom, and reading stops the program. So the question has to be printed before the line that reads.",
            shapes.prompts,
          ],
        },
        "input.transcript": {
          title: "The prompt has the exact words",
          hints: [
            "Compare your prompt with the lesson's, one letter at a time.",
            isUsual("prompt")
              ? "Capital letters and punctuation count. The prompt ends with a colon and a space, and the player types on the same line."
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
