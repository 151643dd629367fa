import { defineDiagnoses } from "@hilo/grader";
import { phrases } from "@hilo/grader/phrases";

/** The mistakes that all the guessing games share. The keys are public: they appear in results. */
export const diagnoses = defineDiagnoses(
  phrases("refereeDiagnoses", {
    "never-draws": {
      cause: "Nothing calls the random generator. A function runs only when something calls it.",
      next: "Draw the secret with the random generator, and make sure that the line which does so is reached.",
    },
    "secret-is-constant": {
      cause: "The secret is a fixed number, or the number that is drawn is never used.",
      next: "Store a number from the random generator in the variable that guesses are compared with.",
    },
    "secret-is-the-clock": {
      cause: "The time is used as the secret itself.",
      next: "Use the time only to seed the random generator, and draw the secret from the generator.",
    },
    "never-seeded": {
      cause: "The generator is never seeded, so it gives the same numbers in every run.",
      next: "Seed it from the clock once, at the start of main.",
    },
    "constant-seed": {
      cause: "The generator is given a fixed seed, and the same seed always gives the same numbers.",
      next: "In C and C++, seed from the clock or std::random_device. In other languages, remove the seed.",
    },
    "seeded-after-drawing": {
      cause: "The generator is seeded only after the secret has been drawn.",
      next: "Move the seeding above the line that draws the secret.",
    },
    "range-starts-at-zero": {
      cause: "Random numbers are counted from 0, and nothing moves the secret up to start at 1.",
      next: "Make the formula give as many values as the range has, then add the lowest secret to it.",
    },
    "range-misses-the-top": {
      cause: "The formula gives one value too few, so the top is never drawn.",
      next: "Count the values from min to max with both ends included: it is one more than max - min.",
    },
    "range-passes-the-top": {
      cause: "The formula reaches one past the top.",
      next: "Work the formula out by hand for the smallest and the largest random number, and check any rounding.",
    },
    "range-wrong": {
      cause: "The formula that turns a random number into the secret covers another range.",
      next: "Work the formula out by hand for the smallest and the largest random number.",
    },
    "secret-not-whole": {
      cause: "The random number has a fraction, and nothing rounds it, so no whole guess can equal the secret.",
      next: "Round the draw down to a whole number: Math.floor in TypeScript and JavaScript, or random.randint in Python.",
    },
    "secret-printed": {
      cause: "A line prints the secret, perhaps one left over from testing.",
      next: "Remove that line. To look at the secret while you work, print it to stderr, which is not marked.",
    },
    "never-reads": {
      cause: "Nothing reads a line from the keyboard, or the line that does is never reached.",
      next: "Print the prompt, then read the guess into a variable.",
    },
    "no-verdict": {
      cause: "This kind of guess has no message, or the program does not get to it.",
      next: "Compare the guess with the secret, and give each of the three cases its own message.",
    },
    "no-direction": {
      cause: "The reply says that the guess is wrong, but not which way.",
      next: "Split the wrong guesses in two: below the secret, and above it.",
    },
    "one-verdict-for-both-sides": {
      cause: "Low and high guesses get the same message: both branches print it, or one of them can never run.",
      next: "Give guess < secret and guess > secret a branch and a message each.",
    },
    "low-and-high-swapped": {
      cause: "The messages for a low and a high guess have changed places.",
      next: "Read each comparison aloud: guess < secret means that the guess is too low.",
    },
    "several-verdicts": {
      cause: "More than one message is printed for the same guess.",
      next: "Join the comparisons in one chain of if, else if and else, so that exactly one branch runs.",
    },
    "comparison-off-by-one": {
      cause: "Far guesses are answered rightly, but the comparison is out by one next to the secret.",
      next: "Compare the guess with the secret itself, with nothing added or taken away.",
    },
    "right-guess-called-wrong": {
      cause: "The right guess falls into the branch for a low or a high one.",
      next: "Use < and > rather than <= and >=, and keep a branch for the guess that is equal.",
    },
    "assignment-in-condition": {
      cause: "A condition has a single =, which stores a value and does not compare.",
      next: "Compare with == (=== in TypeScript and JavaScript).",
    },
    "semicolon-after-if": {
      cause: "A ; straight after if (…) ends the if, so the block below it always runs.",
      next: "Remove that semicolon.",
    },
    "compares-text-with-number": {
      cause: 'What is typed arrives as text, and text does not compare as numbers do: "73" is not 73.',
      next: "Turn the guess into a number before you compare it, and keep the secret a number too.",
    },
    "first-guess-missed": {
      cause: "The first guess is read before the loop, and skips the code that answers the others.",
      next: "Read every guess in one place, and answer it straight away.",
    },
    "no-loop": {
      cause: "The asking and answering happen only once.",
      next: "Put them inside a while loop that runs until the guess is right.",
    },
    "loop-ends-early": {
      cause:
        "The loop ends after a wrong guess: its condition is the wrong way round, or a break or return is outside its if.",
      next: "Make the loop go on while the guess is wrong, and leave it only in the branch for a right guess.",
    },
    "guess-read-outside-loop": {
      cause: "The loop answers the same guess again and again, because no new guess is read inside it.",
      next: "Move the prompt and the reading into the loop.",
    },
    "asks-after-win": {
      cause: "Nothing ends the loop when the guess is right.",
      next: "In the branch for a right guess, leave the loop or change what its condition tests.",
    },
    "readline-never-closed": {
      cause: "readline is still open, and Node keeps running for as long as it is.",
      next: "Call close() on it when the game is over.",
    },
    "no-while-loop": {
      cause: "The game repeats in another way, or not at all, and this assignment is about while.",
      next: "Write the repetition as a while or do-while loop.",
    },
    "no-limit": {
      cause: "Nothing ends the game when the attempts are used up, or the counter never changes.",
      next: "Add one to a counter at each guess, and make the loop's condition test it too.",
    },
    "one-extra-guess": {
      cause: "The limit is out by one: counting from 0 up to and including the limit makes one guess more.",
      next: "Follow the counter by hand from its first value. Check < against <=.",
    },
    "one-guess-short": {
      cause: "The limit is out by one: the counter starts at 1, or is tested too soon.",
      next: "Follow the counter by hand from its first value. It should count the guesses already made.",
    },
    "wrong-limit": {
      cause: "The limit is not the lesson's, or the counter does not go up by exactly one for each guess.",
      next: "Check the limit, and that the counter changes in one place only.",
    },
    "counter-uninitialised": {
      cause: "The counter is never given a first value, so it starts as whatever was in memory.",
      next: "Set it to 0 where it is declared.",
    },
    "last-guess-called-a-loss": {
      cause: "The program decides that the game is lost from the count of attempts alone.",
      next: "Remember whether the guess was right, and announce a loss only if it was not.",
    },
    "loss-called-a-win": {
      cause: "The winning message is printed whenever the loop ends, and running out of attempts ends it too.",
      next: "Print it only if the last guess was right.",
    },
    "secret-not-revealed": {
      cause: "The end of a lost game does not print the secret.",
      next: "After the last wrong guess, print a message with the secret in it.",
    },
    "guess-shown-as-the-secret": {
      cause: "The last guess is printed where the secret belongs.",
      next: "Print the variable that holds the secret, not the one that holds the guess.",
    },
    "new-secret-each-guess": {
      cause: "The secret is drawn inside the loop, so every guess meets a new one.",
      next: "Draw it once, above the loop.",
    },
    "closeness-hides-the-win": {
      cause: "The test for a close guess comes first, and the right guess is close too.",
      next: "Test for the right guess before you test for a close one.",
    },
    "loop-tests-one-side": {
      cause: "The loop's condition uses < or >, so a wrong guess on the other side ends it too.",
      next: "Loop while the guess is not equal to the secret.",
    },
    "counter-never-grows": {
      cause: "The count of attempts stays the same from guess to guess.",
      next: "Set the counter once, above the loop, and add one to it after each guess is read.",
    },
    "attempts-left-reported": {
      cause: "The number shown is the attempts left, not the attempts used.",
      next: "Report how many guesses were made: the limit less the attempts left.",
    },
    "attempts-one-short": {
      cause: "One guess is not counted, usually the winning one.",
      next: "Add one to the counter straight after each guess is read, before any comparison.",
    },
    "attempts-one-over": {
      cause: "One attempt too many is counted: the counter starts at 1, or goes up once more after the end.",
      next: "Start at 0, and add one straight after each guess is read.",
    },
    "letters-not-handled": {
      cause: "The program takes for granted that a number was typed.",
      next: "Check whether the reading worked. If not, throw the line away and ask again.",
    },
    "end-of-input-not-handled": {
      cause: "The program goes on reading when there is nothing more to read.",
      next: "Notice the end of the input, and end the game there.",
    },
    "placeholder-printed": {
      cause: "A name in braces is printed as it stands, because the text is in plain quotes.",
      next: "Put the text in backticks (`) in TypeScript and JavaScript. In Python, put f before the opening quote.",
    },
    "wording-differs": {
      cause: "This check asks for the lesson's exact words.",
      next: "Copy the expected line into your program.",
    },
    "spacing-differs": {
      cause: "With --strict, spaces and line ends must match too.",
      next: "Compare the two lines character by character.",
    },
    "extra-text": {
      cause: "With --strict, the game may print only the lesson's own lines.",
      next: "Remove the extra line, or print it to stderr.",
    },
    "newline-in-scanf": {
      cause: "A \\n or a space at the end of a scanf format means: keep reading until something else is typed.",
      next: 'End the format with the conversion itself, as in "%d".',
    },
    "scanf-without-ampersand": {
      cause: "scanf is given the variable's value, but it needs its address, to store the number there.",
      next: "Put & before the variable's name in the call to scanf.",
    },
    "question-without-await": {
      cause: "question gives a promise of the answer. With no await, the program runs on before anything is typed.",
      next: "Write await before the call, inside an async function.",
    },
    "reads-all-input": {
      cause: "The program reads until the input ends, and a person at the keyboard does not end it.",
      next: "Read one line, and carry on.",
    },
    "no-prompt": {
      cause: "Nothing tells the player that it is their turn.",
      next: "Print the prompt just before the line that reads.",
    },
    "prompt-after-reading": {
      cause: "The prompt is printed after the guess has been read.",
      next: "Move it above the line that reads.",
    },
    "no-menu": {
      cause: "There is no menu yet, or it comes after the guessing has begun.",
      next: "Print the menu and read the choice, above the line that draws the secret.",
    },
    "choice-never-read": {
      cause: "The menu is printed, but nothing reads the player's choice.",
      next: "Read a number straight after the menu.",
    },
    "drawn-before-the-menu": {
      cause: "The secret is drawn before the level is chosen, so the choice comes too late to change it.",
      next: "Move the line that draws the secret below the menu, and give it the chosen top.",
    },
    "choice-ignored": {
      cause:
        "Every level gives the same range: the chosen top is not used in the draw, or no branch matches the choice.",
      next: "Draw with the chosen top, and check that the choice is a number and not text when you compare it.",
    },
    "level-gets-another-range": {
      cause: "This choice ends up with another level's range.",
      next: "Follow the choice through your branches. In a switch, each case needs its break.",
    },
    "choice-used-as-the-top": {
      cause: "The choice itself, 1, 2 or 3, is used as the top of the range.",
      next: "Turn the choice into that level's top, and draw with that.",
    },
    "level-top-wrong": {
      cause: "This level's range is not the one in the menu.",
      next: "Compare each level's top with the lesson's menu.",
    },
    "countdown-off-by-one": {
      cause: "The attempts left are worked out before this guess is counted, or it is counted twice.",
      next: "Count the guess first, then take the count away from the limit.",
    },
    "countdown-counts-up": {
      cause: "The number shown is the attempts used, not the attempts left.",
      next: "Take the attempts used away from the limit.",
    },
    "no-score": {
      cause: "Nothing prints a score when the game is won.",
      next: "After a win, work the score out from the attempts and print it.",
    },
    "score-grows": {
      cause: "The formula grows with the attempts, where it should shrink.",
      next: "Start from a full score, and take something off for each attempt.",
    },
    "score-is-constant": {
      cause: "The score does not follow the attempts: it is worked out before they are counted, or without them.",
      next: "Work it out after the loop, from a counter that goes up at each guess.",
    },
    "loss-reported-as-a-win": {
      cause: "The report's result does not depend on whether the game was won.",
      next: "Keep a variable that turns true only at a right guess, and let the report test it.",
    },
    "has-a-limit": {
      cause: "The loop counts the guesses and stops, but this game has no limit.",
      next: "Let only a right guess end the loop.",
    },
    "warning-at-the-bounds": {
      cause: "The test takes in the ends of the range, which are fair guesses.",
      next: "Use < and > rather than <= and >=.",
    },
    "warning-ends-the-game": {
      cause: "The warning's branch leaves the loop or the program.",
      next: "Print the warning, and let the loop go round again.",
    },
    "secret-ignores-the-bounds": {
      cause: "The formula for the secret does not follow both of the player's numbers.",
      next: "Draw after asking. There are highest - lowest + 1 choices, starting from lowest.",
    },
    "close-never-reached": {
      cause:
        "There is no test for a close guess, or it comes after the tests for low and high, which catch every wrong guess first.",
      next: "Test for a close guess before you test for low and high.",
    },
    "close-on-one-side": {
      cause: "The distance is negative on one side of the secret, and the test misses that side.",
      next: "Take the absolute value of the difference.",
    },
    "close-stops-short": {
      cause: "A guess at the very edge of close is left out.",
      next: "Use <= rather than <.",
    },
    "close-reaches-too-far": {
      cause: "The test lets in guesses that are further away than the lesson says.",
      next: "Compare the absolute value of the difference with the lesson's distance.",
    },
    "close-takes-in-the-secret": {
      cause: "A right guess is 0 away from the secret, so it passes the test for a close guess too.",
      next: "Test for a right guess first, and for a close one only if it was wrong.",
    },
    "close-guess-not-counted": {
      cause: "The branch for a close guess skips the line that counts attempts.",
      next: "Count each guess straight after it is read.",
    },
    "replay-keeps-the-secret": {
      cause: "The secret is drawn once, outside the loop of rounds.",
      next: "Draw it at the start of each round.",
    },
    "replay-draws-otherwise": {
      cause: "The secret is drawn in two places, and the two formulas differ.",
      next: "Draw it in one place, at the start of each round.",
    },
    "replay-reuses-the-seed": {
      cause: "Each round seeds the generator again, with a value that was worked out only once.",
      next: "Seed once, at the start of main, and only draw in each round.",
    },
    "replay-keeps-the-count": {
      cause: "Something from the last round is kept: the count of attempts, or the note that it was won.",
      next: "Set both back at the start of each round.",
    },
    "range-has-gaps": {
      cause: "The formula skips some numbers of the range.",
      next: "Draw one number, and turn it into the secret with no rounding, doubling or special cases on the way.",
    },
    "returns-nothing": {
      cause: "The function has no return, or its return has no value.",
      next: "End the function with return and the number that it drew.",
    },
    "other-limit": {
      cause: "The game announces and keeps another limit than the lesson asks for.",
      next: "Change the number of attempts to the one in the lesson.",
    },
  }),
);
