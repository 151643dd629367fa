import { phrases } from "../text/phrases.ts";

export const say = phrases("transcript", {
  missing: "A line that the game should print is missing.",
  outOfOrder: "A line is printed too early, or not as often as it should be.",
  different: "A line is not quite the one asked for. Capitals, punctuation and numbers all count.",
  spacing: "The spacing differs. Here · is a space, → a tab and ⏎ the end of a line.",
  blankLineMissing: "An empty line is missing before this one.",
  extra: "This line is extra, and --strict allows nothing extra.",
  slashN: "The program prints /n. A new line is written with a backslash: \\n.",
  answerInPrompt:
    "The prompt holds the sample's answer. That is what the player types, so the program should not print it.",
  lines: {
    missing: (number: number) => `Line ${number} of the output is missing.`,
    extra: (number: number) => `Line ${number} of the output should not be there. Print only what the lesson asks for.`,
    different: (number: number) => `Line ${number} of the output is not the one asked for.`,
    spacing: (number: number) => `Line ${number} of the output has other spacing. Here · is a space and → a tab.`,
    ending: (number: number) => `Line ${number} of the output ends in the wrong way. Here ⏎ is the end of a line, \\n.`,
  },
});
