import { phrases } from "../text/phrases.ts";

export const say = phrases("errors", {
  curlyQuotes:
    'The code has curly quotation marks, as a word processor writes them. Type them again as straight ones: ".',
  missingSemicolon:
    "A statement has not been ended. Look for a missing ; or a slip just before the place shown, often at the end of the line above.",
  missingBrace:
    "The file ends while a block is still open. Every { needs its }; tidy indentation shows which one is missing.",
  openString:
    "A piece of text starts with a quotation mark and never ends, or holds a character that does not belong there. Check the quotation marks on that line.",
  missingBracket: "A bracket is opened and not closed. Count the brackets on that line.",
  strayElse:
    "This else has no if just before it. Look for a ; after the if's condition, or for missing { } around its statements.",
  missingHeader: (name: string) =>
    `There is no header called ${name} here. Check its spelling. If it is your own, hand it in too; a C++ header needs a file that ends in .cpp.`,
  noMain:
    "The program has no function called main, which is where it starts. Check the spelling, all in small letters.",
  undefinedFunction: (name: string) =>
    `The program calls ${name}, but no function has exactly that name. Check its spelling and its capitals.`,
  browserOnly: (name: string) =>
    `${name} belongs to web pages, and this program runs in a terminal. Read with node:readline, and print with console.log.`,
  unknownName: (name: string) =>
    `The name ${name} is used where it does not exist. Check its spelling and capitals, and that it is declared or imported above this line and not inside another block.`,
  undeclaredFunction: (name: string) =>
    `${name} is called before the compiler has heard of it. Add the #include that it needs, or move your function above this line.`,
  outOfMemory:
    "The program asked for more memory than it may have. Look for a loop that adds to a list and never ends.",
  streamArrows: "The arrows point the wrong way. Text goes out with cout << and comes in with cin >>.",
  scanfAddress: 'scanf needs to know where to put the number. Put & before the variable: scanf("%d", &value).',
  assignmentInCondition: "One = stores a value, and two compare. A condition almost always needs ==.",
  uninitialised: (name: string) =>
    `${name} is read before it has a value, so it holds rubbish. Give it a first value where it is declared.`,
  unusedVariable: (name: string) => `${name} is declared and never used. Use it or remove it.`,
  indentation:
    "Python uses the spaces at the start of a line to see which block it is in. Line it up with its neighbours, four spaces for each level.",
  missingColon: "A line that starts with if, elif, else, while, for or def must end with a colon.",
  textAndNumber:
    "What a person types arrives as text, and text cannot be compared with a number. Turn it into a number first.",
  joinTextAndNumber: 'Text and a number cannot be joined with +. Use an f-string: f"You have {count}".',
  notANumber: "The program tried to turn text into a number, and the text was not a number.",
  hiddenModule: (name: string) =>
    `Your file ${name}.py has the same name as the module ${name}, so Python imports your file in its place. Rename the file.`,
  requireInModule: "This file is an ES module, where require does not exist. Use import.",
  callbackCalled:
    "setTimeout needs the function itself, not the result of calling it. Leave out the () after its name, or put () => before it.",
  endOfInput: "The program asked for a line after the input had ended.",
  noValueYet:
    "A variable is read before its function has given it a value. Follow this game through the function: which line should have set it, and did that line run?",
  constantChanged: "A constant is given a new value. Something that changes must be declared as a variable.",
  readlineClosed: "The program asks a question after closing readline. Close it once, when the game is over.",
  endlessRecursion: "A function keeps calling itself and never stops.",
  segmentationFault:
    "The program touched memory that is not its own. The usual causes are a missing & in scanf, and %s where %d was meant.",
  divisionByZero: "The program divided by zero, or took a remainder by zero. Check the number on the right of / or %.",
  otherKeyboard:
    "The code has a sign from another keyboard, such as an Arabic semicolon or comma. Switch the keyboard to English and type it again.",
  needsCs50: (name: string) =>
    `${name} is not part of C. It comes from the CS50 library, and needs #include <cs50.h> at the top of the file.`,
  elseWithCondition: "An else takes no condition: it catches all that is left. To test something more, write else if.",
  elseWithConditionInPython:
    "An else takes no condition: it catches all that is left. To test something more, write elif.",
  elseIf: "Python spells else if as one word: elif.",
  defineWithSign:
    "A #define is a name and a value, with no = and no ; since all that follows the name is copied into the code.",
  singleQuotes: "Single quotation marks hold one character. Text needs double ones.",
  wrongFormat: (format: string) =>
    `The ${format} in the format does not fit the value that goes with it. A whole number needs %d, a decimal %f and text %s.`,
  formatWithoutValue: "The format has a % with no value to go with it. Each needs one, after a comma.",
  noEffect:
    "This statement has no effect: it works something out and keeps nothing. One = stores a value, and == only compares.",
  valueUnused: "This line works a value out and then drops it. Store it in a variable, or return it.",
  noReturn: "This function promises a value, but can reach its end without a return.",
  unguarded:
    "The code looks as if it belonged to this condition, but it runs regardless. Look for a ; after the condition, or for missing { }.",
  notAwaited: "This is a promise of a value, not the value itself. It needs an await.",
  isWithLiteral: "is asks whether two things are the very same object. To compare values, use ==.",
});
