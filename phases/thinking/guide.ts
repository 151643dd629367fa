import { phrases } from "@hilo/grader/phrases";
import { type Rules, termsOf, thinkingGame } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const terms = termsOf(thinkingGame, rules);
  const { min, max, has, quote } = terms;
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    gameLow: `\
guess = read a ___
if guess ___ SECRET:
    print ___`,
    gameHigh: `\
if ___:
    ___
else if guess ___ SECRET:
    print ___`,
    gameCorrect: `\
if ___:
    ___
else if ___:
    ___
else:
    print ___`,
    gameContinues: `\
while ___:
    guess = ___
    reply to the guess`,
    gameStops: `\
won = false
while ___:
    ...
    when the guess is right:
        won = ___`,
    gameWhile: `\
while the player has not ___:
    ___`,
    gameConstant: `\
constant ___ is ___
...
if guess < ___:`,
    gameTranscript: `\
print "${quote("opening", "I'm thinking of ___.")}"
print "${quote("invitation", "Guess ___.")}"
while ___:
    ask "${quote("prompt", "Your ___? ")}"`,
    gameWarnings: `\
FILE:LINE:COLUMN: what is wrong
go to line ___ and look for:
    a variable that is never used, or never given a value
    = where you meant to compare`,
    gameRecording: `\
pnpm record
    play one game to its end
    play another`,
    warningOutside: `\
if guess ___ or guess ___:
    print a warning
else if ___:
    ...`,
    randomSecret: `\
seed the generator with ___    (if your lesson says to)
secret = ___ + a random whole number from 0 to ___
while ___:`,
    ownRangeUsed: `\
lowest  = ___
highest = ___
count   = ___ - ___ + ___
secret  = ___ + a random whole number from 0 to count - 1`,
  };

  return phrases(
    "thinkingGuide",
    {
      title: "I'm thinking of a number",
      phases: {
        game: "The game",
        warning: "Warn outside the range",
        random: "A random secret",
        "own-range": "The player's own range",
      },
      checks: {
        "game.low": {
          title: "A guess below the secret is called too low",
          hints: [
            "Guess one less than your secret. Which of your lines runs?",
            `"${quote("low", "Too low")}" describes the guess, so it belongs where the guess is smaller than the secret. Compare numbers, not text.`,
            shapes.gameLow,
          ],
        },
        "game.high": {
          title: "A guess above the secret is called too high",
          hints: [
            "Guess one more than your secret. Which of your lines runs?",
            `"${quote("high", "Too high")}" belongs where the guess is greater than the secret. Join your tests with else, so that each guess gets just one reply.`,
            shapes.gameHigh,
          ],
        },
        "game.correct": {
          title: "The right guess is told that it won",
          hints: [
            "Type your secret as the very first guess. What does the game say?",
            "A guess that is neither low nor high is right. Keep the equal case out of the other two tests: <= and >= let it in.",
            shapes.gameCorrect,
          ],
        },
        "game.continues": {
          title: "The game takes as many guesses as are needed",
          hints: [
            "Keep guessing wrong. Does the game keep asking?",
            "This game has no limit on attempts. Asking, reading and replying go inside a loop that only a right guess can end.",
            shapes.gameContinues,
          ],
        },
        "game.stops": {
          title: "The game ends on the right guess",
          hints: [
            "After a right guess, what makes your loop's condition false?",
            "Printing a message does not end a loop. Remember the win in a variable that the condition tests.\nIn TypeScript and JavaScript: Also close readline after the loop.",
            shapes.gameStops,
          ],
        },
        "game.while": {
          title: "The game repeats with a while loop",
          hints: [
            "This assignment practises one kind of loop. Which kind did you use?",
            "You cannot know how many guesses a player will need, and that is what while is for: it repeats for as long as its condition is true.",
            shapes.gameWhile,
          ],
        },
        "game.constant": {
          title: "The secret is written once, as a named constant",
          hints: [
            "To change the secret, how many lines would you have to edit?",
            "Name the number at the top of the file. Everywhere else, write the name and never the number.\nIn C and C++: Name it with #define.\nIn TypeScript and JavaScript: Name it with const.\nIn Python: Write the name in capitals.\nIn Java: Name it with static final.",
            shapes.gameConstant,
          ],
        },
        "game.transcript": {
          title: "The game has the exact words",
          hints: [
            "Put your game beside the lesson's sample and compare them line by line.",
            "Two opening lines are printed once, above the loop. Capital letters and punctuation count, in the prompt and the replies too.",
            shapes.gameTranscript,
          ],
        },
        "game.warnings": {
          title: "The code has no warnings or type errors",
          hints: [
            "Read the first warning. It names a line of your file.",
            "A warning marks code that runs but may not do what you meant. Mend the first one and check again, since one slip often causes several.",
            shapes.gameWarnings,
          ],
        },
        "game.recording": {
          title: "A recording shows a build and two games",
          hints: [
            "Run the record command and play two games. It saves them beside your program, in a file named typescript.",
            "The file is a record of your terminal, whatever its name suggests. It should show the program being built and then played at least twice.",
            shapes.gameRecording,
          ],
        },
        "warning.outside": {
          title: `A guess outside ${min} to ${max} gets a warning`,
          hints: [
            `Try ${min - 1}, ${min}, ${max} and ${max + 1}. Which of them should be treated differently?`,
            "A guess is outside when it is below the bottom or above the top. The ends themselves are inside. Test this first, and let the loop go on.",
            shapes.warningOutside,
          ],
        },
        "random.secret": {
          title: `The secret is drawn at random from ${min} to ${max}`,
          hints: [
            "Play twice. Is the secret the same both times?",
            "Replace the constant with a variable that is drawn once, above the loop. Check the smallest and the largest value that your formula can give.\nIn C: Seed with srandom before you call random.\nIn C++: Seed with std::srand before you call std::rand.",
            shapes.randomSecret,
          ],
        },
        "own-range.used": {
          title: `The secret ${has("warning") ? "and the warning follow" : "follows"} the player's range`,
          hints: [
            `Where do ${min} and ${max} still appear in your code?`,
            `Ask for the bounds before anything else, and keep them in variables. The draw${has("warning") ? ", the opening line and the warning all" : " and the opening line both"} use those variables.`,
            shapes.ownRangeUsed,
          ],
        },
      },
    },
    terms,
    { shapes },
  );
}
