import { phrases } from "../../core/text/phrases.ts";

export const say = phrases("java", {
  noJdk:
    'Java needs a JDK, version 17 or later, which was not found or does not run; install one with "sudo apt install default-jdk-headless" on Linux or from adoptium.net, or name its folder in JAVA_HOME.',
  opensWindow:
    "The program opens a window, and hilo plays only in the terminal, so there is no mark yet. Read with a Scanner and print with System.out, or ask your instructor to mark it by hand.",
  missingImport: (name: string) =>
    `Java does not know the class ${name}. Check its capitals, and import it at the top of the file, as in: import java.util.Scanner;`,
  unknownPackage: (name: string) =>
    `Nothing is called ${name} here. Check the spelling and the capitals: System has a big S, and Scanner and Random are in java.util.`,
  needsStatic: (name: string) =>
    `${name} belongs to an object, and main runs without one. Put static before its declaration.`,
  lossyConversion:
    "A number that may have a fraction, or be too big, is stored in a smaller type. Convert the whole sum, in brackets: (int) (Math.random() * 10).",
  wrongType: (type: string) =>
    `A value of another type stands where Java needs one of type ${type}. Check the declaration, and what the method gives back.`,
  textComparedWithNumber:
    "Text cannot be compared with a number, nor with < or >. Turn it into a number with Integer.parseInt, or compare two texts with equals.",
  noValueYet: (name: string) =>
    `${name} may be read before it has a value. Give it a first value where it is declared.`,
  declaredTwice: (name: string) =>
    `${name} is declared twice. To change a variable that already exists, leave out the type before its name.`,
  missingReturn:
    "The method promises a value, and one way through it ends without giving any. End it with a return statement.",
  unreachable: "This line can never run. Look just above it for a return, a break or a loop that never ends.",
  uncheckedCall: (name: string) =>
    `This call may throw ${name}. Put it in try and catch, or add "throws ${name}" to the first line of its method.`,
  wrongArguments: "The values in this call are not those that the method takes. Check their number, order and types.",
  misplacedCode:
    "This code is not where Java expects it. Statements belong inside a method, and methods inside a class: look for a { or } too many or too few above it.",
  notAStatement: "This line works out a value and does nothing with it. Look for a missing = or (), or a misplaced ;.",
  textInSingleQuotes: "Single quotation marks hold exactly one character. Text needs double ones.",
  emptyIf: "The ; straight after the condition ends the if, so the lines below it always run. Remove that ;.",
  fallsThrough: "The case above runs on into this one. End it with break.",
  closedScanner: (place: string) =>
    `The Scanner was closed at ${place}. That closes the keyboard for every Scanner, so nothing more can be read. Make one Scanner, and close it only when the game is over.`,
  usedAfterClosing: "The program reads from a Scanner after closing it. Close it once, when the game is over.",
  leftoverLine:
    "The program tried to turn an empty line into a number. After nextInt, the rest of that line is still waiting: call nextLine once to drop it.",
  nullValue: "A variable is used before it holds an object. Give it one with new.",
  outOfBounds: "The program asked for a place past the end of an array, a list or a text. The first place is 0.",
  emptyRange: "The program drew from a range with no numbers in it. Check the values that nextInt is given.",
  wrongFormat: "A % in printf does not fit its value. Use %d for an int, %f for a double, %s for text and %% for %.",
});
