import { phrases } from "@hilo/grader/phrases";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const terms = termsOf(guessGame, rules);
  const { has, line, isUsual } = terms;
  const scored = has("score");
  const isUsualBox =
    scored && isUsual("score", ...Object.keys(rules.wording).filter((key) => key.startsWith("report")));
  const border = isUsual("reportBorder") ? "a line of =" : "the border";
  const blanks = { secret: "___", attempts: "___", score: "___" };
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    win: `\
after the loop:
    printGameReport(___, ___, ${scored ? "___, " : ""}___)`,
    loss: `\
in printGameReport:
    if ___:
        print the winning Result line
    else:
        print ___`,
    checkGuess: `\
function checkGuess(guess, number):
    if ___:
        return ___
    if ___:
        return ___
    return ___`,
    chooseDifficulty: `\
function chooseDifficulty():
    print the menu
    choice = ___
    if choice is ___:
        return ___
    ...`,
    printGameReport: `\
function printGameReport(number, attempts, ${scored ? "score, " : ""}won):
    print ${isUsual("reportSecret") ? '"Correct Number : " and ___' : `"${line("reportSecret", blanks)}"`}
    print ${isUsual("reportAttempts") ? '"Total Attempts : " and ___' : `"${line("reportAttempts", blanks)}"`}
    ...`,
    transcript: `\
${border}, the title, ${border}
${["reportSecret", "reportAttempts", ...(scored ? ["score"] : [])].map((key) => line(key, blanks)).join("\n")}
${isUsual("reportDivider") ? "a line of -" : "the divider"}, the Result line, ${border}`,
    letters: `\
function readNumber(prompt):
    repeat:
        line = ___
        if line holds a number:
            return ___
        print ___`,
    endOfInput: `\
line = read a line
if ___:
    end the program`,
    warnings: `\
FILE:LINE:COLUMN: what is wrong
go to line ___ and look for:
    a variable that is never used, or never given a value
    a value of the wrong type
    a path through a function with no return`,
  };

  return phrases(
    "reportGuide",
    {
      title: "Report and functions",
      checks: {
        "report.win": {
          title: "A win is reported with the secret and attempts",
          hints: [
            "Win with your first guess. Does the report say 1 attempt?",
            "The right guess is an attempt too, so count each guess as soon as it is read. Then hand the report its values in the order that it expects.",
            shapes.win,
          ],
        },
        "report.loss": {
          title: "A loss is reported too, and not as a win",
          hints: [
            "Lose on purpose. Is there a report, and is its last line true?",
            "Call the report once, where both endings reach it. Pass it the variable that remembers the win, and let that choose the Result line.",
            shapes.loss,
          ],
        },
        "report.checkGuess": {
          title: "checkGuess returns -1, 1 or 0",
          hints: [
            "The grader calls checkGuess by itself, with two numbers of its own. What comes back?",
            "The guess comes first and the secret second. The function returns -1 for low, 1 for high and 0 for right, and leaves the printing to main.",
            shapes.checkGuess,
          ],
        },
        "report.chooseDifficulty": {
          title: "chooseDifficulty asks, and returns the top",
          hints: [
            "What does main need to get back in order to draw the secret?",
            "The function takes no arguments. It prints the menu, reads the choice, and returns the top of the range: not the choice, and not the secret.",
            shapes.chooseDifficulty,
          ],
        },
        "report.printGameReport": {
          title: "printGameReport prints the values it is given",
          hints: [
            "The grader calls printGameReport with values of its own. Do they reach the screen?",
            scored
              ? "Use only the four parameters, in this order: number, attempts, score, won. Do not read the game's variables or work out the score again in there."
              : "Use only the three parameters, in this order: number, attempts, won. Do not read the game's variables in there.",
            shapes.printGameReport,
          ],
        },
        "report.transcript": {
          title: "The report has the exact words",
          hints: [
            "Put your report beside the lesson's and compare them line by line.",
            isUsualBox
              ? "The box has nine lines. Three are ruled with = and one with -. The title is in capitals, and the colons line up."
              : "Copy each line exactly: capital letters, punctuation and numbers all count.",
            shapes.transcript,
          ],
        },
        "report.letters": {
          title: "Typing letters does not break the game",
          hints: [
            "Type abc in place of a guess. What happens?",
            "Read a whole line, then test whether it holds a number, and ask again if it does not.\nIn C and C++: A failed read leaves the letters waiting, so the next read fails on them too.",
            shapes.letters,
          ],
        },
        "report.end-of-input": {
          title: "The game ends cleanly when the input ends",
          hints: [
            "Press Ctrl+D in place of a guess. What happens?",
            "Once the input has ended, no guess will ever come, so asking again cannot help. Notice that the read failed, and leave the program.",
            shapes.endOfInput,
          ],
        },
        "report.warnings": {
          title: "The code has no warnings or type errors",
          hints: [
            "Read the first warning. It names a line of your file.",
            "A warning marks code that runs but may not do what you meant. Mend the first one and check again, since one slip often causes several.",
            shapes.warnings,
          ],
        },
      },
    },
    terms,
    { scored, isUsualBox, shapes },
  );
}
