import { phrases } from "@hilo/grader/phrases";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const terms = termsOf(guessGame, rules);
  const { line } = terms;
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    continues: `\
while ___:
    guess = ___
    reply to the guess`,
    stops: `\
won = false
while ___:
    ...
    when the guess is right:
        won = ___`,
    sameSecret: `\
___            <- once for each game
while ___:
    ___        <- once for each guess`,
    while: `\
while the player has not ___:
    ___`,
    transcript: `\
while ___:
    read ___ guess
    if ___ / else if ___ / else ___`,
  };

  return phrases(
    "loopGuide",
    {
      title: "Keep guessing",
      checks: {
        "loop.continues": {
          title: "The game asks again after a wrong guess",
          hints: [
            "Which lines have to happen again for a second guess?",
            "Asking, reading and replying all go inside the loop. If the reading is left outside, the guess never changes and the loop never ends.",
            shapes.continues,
          ],
        },
        "loop.stops": {
          title: "The game stops asking after the right guess",
          hints: [
            "After a right guess, what makes your loop's condition false?",
            `Printing "${line("correct")}" does not end a loop. Remember the win in a variable that the condition tests.\nIn TypeScript and JavaScript: Also close readline after the loop.`,
            shapes.stops,
          ],
        },
        "loop.same-secret": {
          title: "The secret stays the same through a game",
          hints: [
            "How many times does the line that draws the secret run?",
            "Everything inside the loop happens again for each guess. What should happen once belongs above the loop.",
            shapes.sameSecret,
          ],
        },
        "loop.while": {
          title: "The game repeats with a while loop",
          hints: [
            "This phase practises one kind of loop. Which kind did you use?",
            "A for loop, or a function that calls itself, can play the game too, but this check asks for while. It suits a job when you cannot know how many rounds it will take.\nIn C, C++, TypeScript, JavaScript and Java: A do-while counts too.",
            shapes.while,
          ],
        },
        "loop.transcript": {
          title: "Every guess of the sample game gets a reply",
          hints: [
            "Play the lesson's sample game. Does each guess get an answer before the next is read?",
            "Each round of the loop reads exactly one guess and replies to it. A read left above the loop can swallow the first guess.",
            shapes.transcript,
          ],
        },
      },
    },
    terms,
    { shapes },
  );
}
