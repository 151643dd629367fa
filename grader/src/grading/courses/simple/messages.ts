import { defineDiagnoses } from "../../../core/course/define.ts";
import { phrases } from "../../../core/text/phrases.ts";

export const say = phrases("simpleCourse", {
  title: (list: string) => `plays the sample game "${list}"`,
  hints: [
    "Read the game from the top, and find the first line that is not as the lesson describes.",
    "Work out by hand what that line should be. Then find the part of your code that prints it.",
  ],
  crashed: (reason: string) => `Your program crashed (${reason}).`,
  stuck: "Your program kept running without asking for input or ending.",
  endless: "Your program printed without end.",
  readsOn: "Your program did not answer after a line was typed. It waited for another.",
  neverEnds: "Your program stopped asking, but did not end.",
  stillWaiting: "The game is over here, but your program was still waiting for input.",
  didNothing: "Your program ended without printing or reading anything.",
  endedBefore: (line: string) => `Your program ended too soon. It should have gone on to read "${line}".`,
  endedEarly: "Your program ended too soon. It should have waited for more input.",
  strayLine: "Your program printed a line that does not belong at this point of the game.",
  negated: "A line says the opposite of what it should.",
  onErrorStream:
    "Some lines went to the error stream (stderr), where the grader cannot tell when they were printed. A person should check them.",
  wrongFigures: "A line has more or fewer numbers or symbols than it should.",
  neverPrinted: "Every game has a line like this one, but your program never printed it.",
  unsteered:
    "The grader cannot set this program's random numbers, so it checked only the lines that every game has. A person should check the rest.",
  lucky: "Your program gets this right only by luck. With other leftovers in memory, it went like this.",
  splitWord: "A word has a space or a line break inside it.",
  overruled: "The right answer is printed, but a later line gives another one.",
  wrongStream: "This line went to the error stream (stderr). It belongs in the program's ordinary output.",
  exitCode: (given: number, wanted: number) =>
    `Your program ended with exit code ${given}. It should end with ${wanted}.`,
  test: {
    title: (list: string) => `passes the test "${list}"`,
    hints: [
      "Work out by hand what this input should give, and find the first place where your program differs.",
      "Find the part of your code that makes that line, and follow it step by step with this input.",
    ],
  },
  file: {
    missing: (path: string) => `Your program did not write the file ${path}.`,
    unwanted: (path: string) => `There should be no file ${path} after this run, but your program left one.`,
    differs: (path: string) => `A line of the file ${path} is not as it should be.`,
    otherBytes: (path: string, offset: number) =>
      `The file ${path} differs after its first ${offset} bytes. The bytes from there on are shown in hexadecimal.`,
  },
  call: {
    title: (names: string) => `the function ${names} does what the lesson asks`,
    hints: [
      "Work out by hand what this call should give. Then follow your function step by step with the same values.",
      "Think about the edges: an empty list, a single item, equal values, zero and negative numbers.",
    ],
    missing: (name: string) => `Your program has no function called ${name}.`,
    outOfReach: (name: string) =>
      `The function ${name} is inside a class or another function, where it cannot be called.`,
    otherParameters: (name: string, takes: string, returns: string) =>
      `The function ${name} could not be called. It should take (${takes}) and return ${returns}.`,
    neverReturned: (call: string) => `${call} ended the whole program. It should return.`,
    otherValue: (call: string, given: string, wanted: string) =>
      `${call} returned ${given}. It should return ${wanted}.`,
    noValue: (call: string) => `${call} returned nothing.`,
    raisesNo: (call: string, name: string) => `${call} should raise ${name}.`,
    raisesNone: (call: string) => `${call} should throw an error.`,
    otherArgument: (call: string, number: number) => `${call} did not leave the right value in argument ${number}.`,
    changedArgument: (call: string, number: number) =>
      `${call} changed argument ${number}, which it should leave as it is.`,
  },
  warnings: {
    title: "builds with no warning",
    hints: ["Read the first warning, and go to the line that it names. Mend that one, and build again."],
    found: "Your program builds, but with warnings.",
  },
  noSuchGame: (name: string, known: string) => `This course has no game "${name}". Its games are ${known}.`,
  notADraw: (word: string) => `"${word}" is not a draw. Write 3/6 for the third of six outcomes.`,
  seeded: {
    title: "the random numbers change from run to run",
    hints: [
      "Run your program twice, a few seconds apart. Are the numbers the same?",
      "C and C++ need srand(time(NULL)) once, at the start of main. Other languages need no seed at all.",
    ],
    none: "Your program printed the same thing in every run.",
    constant: "Your program draws the same numbers each time that it is run.",
    again: "Your program draws the same number again within one game.",
  },
});

export const diagnoses = defineDiagnoses(
  phrases("simpleCourseDiagnoses", {
    "endless-loop": {
      cause: "A loop's condition never becomes false.",
      next: "Check that each pass of the loop changes the variable that its condition tests.",
    },
    "endless-output": {
      cause: "A loop that prints never stops, and never waits for input.",
      next: "Check that each pass of the loop reads input or changes the variable that its condition tests.",
    },
    "reads-past-line": {
      cause: "A space or \\n at the end of a scanf format makes it wait for the next line.",
      next: 'End the format at its last conversion, as in scanf("%d", &number).',
    },
    "input-left-open": {
      cause: "Node keeps a program running while its input is open.",
      next: "Call close() on the readline interface when the game is over.",
    },
    "outcomes-swapped": {
      cause: "The game works, but it gives the random numbers other meanings than the lesson does.",
      next: "Read in the lesson what each number stands for, and use the same order.",
    },
    uninitialised: {
      cause: "A variable is uninitialised: it is read before it is given a value, so it holds whatever was in memory.",
      next: "Give each variable a first value where it is declared, as in int sum = 0; and end each string with '\\0'.",
    },
    "other-parameters": {
      cause: "Its parameters or its return type are not the ones that the lesson asks for.",
      next: "Compare its first line with the lesson. In C an array is a pointer and then a length, and in C++ a vector. A float is a double.",
    },
    "prints-its-value": {
      cause: "It prints its answer, so the code that calls it gets nothing back.",
      next: "Hand the answer back with return, and leave the printing to the caller.",
    },
    "not-random": {
      cause: "Its numbers are written in the code, or come from a generator with a fixed seed.",
      next: "Draw each number from your language's random generator.",
    },
    "constant-seed": {
      cause: "The generator starts from the same seed every time.",
      next: "Seed it from the clock before the first draw, as srand(time(NULL)) does. In Python, remove the seed.",
    },
    "seeded-again": {
      cause: "It seeds the generator again before the clock has moved on, which restarts the same numbers.",
      next: "Seed just once, at the start of the program.",
    },
  }),
);
