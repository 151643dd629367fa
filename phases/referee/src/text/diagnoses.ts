import { catalogue, defineDiagnoses } from "@hilo/grader";

/** The mistakes that all the guessing games share. The keys are public: they appear in results. */
export const diagnoses = defineDiagnoses(
  catalogue({
    en: {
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
        next: "Make the formula give 100 different values, then add the lowest secret to it.",
      },
      "range-misses-the-top": {
        cause: "The formula gives 99 different values, so 100 is never drawn.",
        next: "Count the values from min to max with both ends included: it is one more than max - min.",
      },
      "range-passes-the-top": {
        cause: "The formula reaches one past the top, so 101 can be drawn.",
        next: "Work the formula out by hand for the smallest and the largest random number, and check any rounding.",
      },
      "range-wrong": {
        cause: "The formula that turns a random number into the secret covers another range.",
        next: "Work the formula out by hand for the smallest and the largest random number.",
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
        cause: "No branch prints anything for this kind of guess.",
        next: "Compare the guess with the secret, and give each of the three cases its own message.",
      },
      "no-direction": {
        cause: "The reply says that the guess is wrong, but not which way.",
        next: "Split the wrong guesses in two: below the secret, and above it.",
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
        cause: 'What is typed arrives as text, and it is compared as text: "9" comes after "73", and "73" is not 73.',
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
        cause: "The limit is out by one: counting from 0 up to and including 7 makes eight guesses.",
        next: "Follow the counter by hand from its first value. Check < against <=.",
      },
      "one-guess-short": {
        cause: "The limit is out by one: the counter starts at 1, or is tested too soon.",
        next: "Follow the counter by hand from its first value. It should count the guesses already made.",
      },
      "wrong-limit": {
        cause: "The limit is not 7, or the counter does not go up by exactly one for each guess.",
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
    },
  }),
);
