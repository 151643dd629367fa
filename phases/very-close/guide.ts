import { phrases } from "@hilo/grader/phrases";
import { type Rules, termsOf, veryCloseGame } from "@hilo/referee/rules";

export function guideOf(rules: Rules) {
  const terms = termsOf(veryCloseGame, rules);
  const { min, max, close, secret, attempts, guess, line, isUsual, quote } = terms;
  const edges = [-close - 1, -close, close, close + 1].map((distance) => secret + distance);
  // The last hint of each check is pseudo-code, which reads the same in every locale.
  const shapes = {
    gameSecret: `\
seed the generator with ___    (if your lesson says to)
secret = ___ + a random whole number from 0 to ___`,
    gameLow: `\
...
else if the guess is close:
    ...
else if guess ___ secret:
    print ___`,
    gameHigh: `\
...
else if ___:
    print the reply for a low guess
else:
    print ___`,
    gameClose: `\
distance = absolute value of (___ - ___)
if the guess is right:
    ...
else if distance ___:
    print ___`,
    gameWin: `\
attempts = ___
while ___:
    read a guess
    attempts = ___
    if ___:
        print the winning line with ___`,
    gameLimit: `\
while not won and attempts ___ the limit:
    ...
if ___:
    print a line with ___`,
    gameTranscript: `\
print "${quote("welcome", "Welcome to ___!")}"
print "${quote("opening", "I'm thinking of ___. Try to ___!")}"
...
print ${isUsual("correct") ? '"Congratulations! ___ in " and attempts and " attempts."' : `"${line("correct", { attempts: "___" })}"`}`,
    replayAsks: `\
do:
    play one round
    answer = ___
while answer is ___`,
    replayNewSecret: `\
___                <- once for the program
for each round:
    ___            <- once for each round
    for each guess:
        ...`,
    replayResets: `\
for each round:
    attempts = ___
    won = ___
    while ___:`,
    replayTranscript: `\
    ask "${quote("again", "Do you want to ___? (y/n): ")}"
print "${quote("goodbye", "Thanks for ___! ___!")}"`,
  };

  return phrases(
    "veryCloseGuide",
    {
      title: "You're very close",
      phases: {
        game: "One round",
        replay: "Play again",
      },
      checks: {
        "game.secret": {
          title: `The secret is random, from ${min} to ${max}, and hidden`,
          hints: [
            `Play twice. Does the secret change? Could it be ${min}? Could it be ${max}?`,
            `Draw a whole number from 0 to ${max - min} and shift it up. Take out any line that prints the secret early.\nIn C and C++: Seed the generator once, before the draw.`,
            shapes.gameSecret,
          ],
        },
        "game.low": {
          title: "A guess far below the secret is called too low",
          hints: [
            `Say the secret is ${secret} and the guess is ${guess(50)}. Which of your lines runs?`,
            `"${quote("low", "Too low")}" is for a guess that is smaller than the secret and not close to it. Take care: guess minus secret is negative here, and every negative number is less than ${close}.`,
            shapes.gameLow,
          ],
        },
        "game.high": {
          title: "A guess far above the secret is called too high",
          hints: [
            `Say the secret is ${secret} and the guess is ${guess(75)}. Which of your lines runs?`,
            "Once right, close and low are ruled out, only too high is left. Join the tests with else, so that each guess gets one reply.",
            shapes.gameHigh,
          ],
        },
        "game.close": {
          title: `A guess within ${close} of the secret is very close`,
          hints: [
            `With a secret of ${secret}, try ${edges.slice(0, 3).join(", ")} and ${edges[3]}. Which two are very close?`,
            "The distance is the difference without its sign. The first true test in a chain wins, so test for right, then for close, and only then for low and high.",
            shapes.gameClose,
          ],
        },
        "game.win": {
          title: "A win tells the true number of attempts",
          hints: [
            `Win with your first guess, and then with your ${attempts.ordinal}. What does the game say each time?`,
            "The right guess is an attempt too. Count each guess as soon as it is read, and judge it before you look at the limit.",
            shapes.gameWin,
          ],
        },
        "game.limit": {
          title: `The ${attempts.ordinal} wrong guess ends the round`,
          hints: [
            "Lose on purpose. How many guesses did you get, and were you told the secret?",
            "The loop goes on only while there is no win and there are attempts to spare. After it, show the secret if the player did not win.",
            shapes.gameLimit,
          ],
        },
        "game.transcript": {
          title: "The round has the exact words",
          hints: [
            "Put your game beside the lesson's sample and compare them line by line.",
            "Two opening lines come before the first prompt. Capital letters, apostrophes and punctuation all count.",
            shapes.gameTranscript,
          ],
        },
        "replay.asks": {
          title: "The game offers another round, and obeys",
          hints: [
            "Are you asked after a loss as well as after a win? What do y and n do?",
            "Put a second loop around the whole round. Ask at its end, where both endings arrive, and read the answer as text.",
            shapes.replayAsks,
          ],
        },
        "replay.new-secret": {
          title: "Each round draws a new secret",
          hints: [
            "Play two rounds. Does the first round's answer win the second?",
            "The draw has to run once for each round: inside the outer loop, but above the loop that reads guesses.",
            shapes.replayNewSecret,
          ],
        },
        "replay.resets": {
          title: `Each round has ${attempts.word} fresh attempts`,
          hints: [
            "Win the second round with your first guess. How many attempts does the game report?",
            "Variables keep their values from one round to the next unless you set them again. Both the counter and the one that remembers the win need a fresh start.",
            shapes.replayResets,
          ],
        },
        "replay.transcript": {
          title: "The offer and the goodbye have the exact words",
          hints: [
            "Compare the end of your game with the last two lines of the lesson's sample.",
            `${isUsual("again") ? "The question ends with (y/n), a colon and a space. " : ""}The goodbye is printed once, after the outer loop.`,
            shapes.replayTranscript,
          ],
        },
      },
    },
    terms,
    { edges, shapes },
  );
}
