import { phrases } from "@hilo/grader/phrases";
import { guessGame, type Rules, termsOf } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const terms = termsOf(guessGame, rules);
  const { attempts, line, isUsual } = terms;
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    seven: `\
attempts = ___
while not won and attempts ___ the limit:
    read a guess
    attempts = ___`,
    lastGuess: `\
while ___:
    ...
if ___:            <- not a test of attempts
    print the game-over line`,
    reveals: `\
after the loop:
    if ___:
        print ${isUsual("loss") ? '"Game over! ..."' : "the game-over line"} with ___`,
    countdown: `\
read a guess
attempts = ___
...
left = ___ - ___`,
    transcript: isUsual("remaining", "loss")
      ? `\
if ___ and ___:
    print "Attempts remaining: " and ___
...
print "Game over! The number was " and ___ and "."`
      : `\
if ___ and ___:
    print "${line("remaining", { left: "___" })}"
...
print "${line("loss", { secret: "___" })}"`,
  };

  return phrases(
    "limitGuide",
    {
      title: `${attempts.capital} attempts`,
      checks: {
        "limit.seven": {
          title: `The ${attempts.ordinal} wrong guess ends the game`,
          hints: [
            "Lose on purpose and count your guesses. How many did the game take?",
            `The loop goes on only while two things are both true: no win yet, and attempts to spare. Start the counter at 0 and add one for each guess. When it holds ${attempts.count}, should the loop run again?`,
            shapes.seven,
          ],
        },
        "limit.last-guess": {
          title: "A right guess on the last attempt wins",
          hints: [
            `A player who wins on the ${attempts.ordinal} guess has also used ${attempts.word} attempts. How do you tell them from one who lost?`,
            "Judge every guess before you look at the limit. Then decide the ending by whether the player won, not by the count.",
            shapes.lastGuess,
          ],
        },
        "limit.reveals": {
          title: "A lost game shows the secret",
          hints: [
            "Lose on purpose. Do you find out what the number was?",
            "The loop can now end in two ways, so being past it no longer means a win. Test for a loss there, and print the secret, not the last guess.",
            shapes.reveals,
          ],
        },
        "limit.countdown": {
          title: "The attempts left are counted right",
          hints: [
            `After one wrong guess out of ${attempts.word}, how many are left? What does your game say?`,
            "What is left is the limit less what has been used. Give the counter a starting value, and count the guess before you work that out.",
            shapes.countdown,
          ],
        },
        "limit.transcript": {
          title: "The countdown and game over have the exact words",
          hints: [
            "Play the lesson's lost game and compare the two, line by line.",
            `The countdown follows the reply to each wrong guess but the last.${isUsual("loss") ? " The game-over line ends with a full stop after the number." : ""}`,
            shapes.transcript,
          ],
        },
      },
    },
    terms,
    { shapes },
  );
}
