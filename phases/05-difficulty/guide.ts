import { phrases } from "@hilo/grader/phrases";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const terms = termsOf(guessGame, rules);
  const { min, max, easy, medium, hard, line, quote } = terms;
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    asks: `\
print the menu
choice = ___
secret = ___
while ___:`,
    easy: `\
if choice is ___:
    top = ___
...
secret = rand_int(${min}, ___)`,
    medium: `\
top = ___          <- holds unless a test below changes it
if choice is ___:
    ...`,
    hard: `\
...
else if choice is ___:
    top = ___
secret = rand_int(${min}, ___)`,
    transcript: `\
print "${quote("menu", "Choose ___:")}"
print "${line("easy")}"
print ___
print ___
print an empty line
ask "${quote("choice", "Enter ___: ")}"`,
  };

  return phrases(
    "difficultyGuide",
    {
      title: "Choose a difficulty",
      checks: {
        "difficulty.asks": {
          title: "The game asks for a level before the first guess",
          hints: [
            "What does the game need to know before it can draw the secret?",
            "Print the menu and read the choice once, above both the draw and the loop. Reading a choice works just like reading a guess.",
            shapes.asks,
          ],
        },
        "difficulty.easy": {
          title: `Level 1 draws a secret from ${min} to ${easy}`,
          hints: [
            "The player types 1. Follow your code: which top reaches the draw?",
            `Keep the top of the range in a variable and let the choice set it. Draw only after that, with the variable in place of ${max}.`,
            shapes.easy,
          ],
        },
        "difficulty.medium": {
          title: `Level 2 draws a secret from ${min} to ${medium}`,
          hints: [
            "The player types 2. What is in your variable for the top when the secret is drawn?",
            "Every choice must leave the top with a value. Check that you compare the choice with a number, not with text.\nIn C, C++, TypeScript, JavaScript and Java: Look too for = where you meant to compare, and for a switch case with no break.",
            shapes.medium,
          ],
        },
        "difficulty.hard": {
          title: `Level 3 draws a secret from ${min} to ${hard}`,
          hints: [
            `The player types 3. Can your secret ever be more than ${medium}?`,
            `Look for a ${max} left over from phase 1, in the call or inside rand_int. The function has to use its max, and be called after the choice.`,
            shapes.hard,
          ],
        },
        "difficulty.transcript": {
          title: "The menu has the exact words",
          hints: [
            "Put your menu beside the lesson's and compare them line by line.",
            "There is a heading, three levels, an empty line and a prompt. Capital letters, dots, brackets and numbers all count.",
            shapes.transcript,
          ],
        },
      },
    },
    terms,
    { shapes },
  );
}
