import type { EditKind, Fix, SourceLine } from "../result/types.ts";
import { type Locale, render } from "../text/catalogue.ts";
import { phrases } from "../text/phrases.ts";

const say = phrases("lineHints", {
  look: (line: number, file: string) => `Look at line ${line} of ${file}.`,
  proved: "With this one change, a copy of your program passed. The - marks what goes, and the + what comes:",
  atLine: (line: number) => `Line ${line}:`,
  questions: {
    address: "Does this call need the variable's value, or the place where it is kept?",
    arithmetic: "Work this line out by hand, with small numbers. Is the answer the one that you meant?",
    await: "Does the program wait here for the answer, or run on without it?",
    braces: "Which lines belong together here? Do the braces say the same as the indentation?",
    brackets: "Which part of this line is worked out first? Do the brackets group what you meant?",
    branches: "Take each branch in turn. When does it run, and is that the right time for what it does?",
    character: "Look closely at each sign on this line. Was it typed on an English keyboard, in a code editor?",
    comparison:
      "Try the comparison by hand: with the left side smaller, then larger, then the two equal. Is it true just when it should be?",
    constant: "Does this value change later on? Does its declaration allow that?",
    conversion: "What kind of value is this: text, a whole number or a decimal? What kind does the code after it need?",
    equals: "Should this line store a value, or compare two? Which does it do?",
    extra: "What does this line do each time that it runs? What would happen without it?",
    "first-value": "What does this variable hold before anything is put in it?",
    format: "Read the format piece by piece. Does each piece fit the value that it goes with?",
    function: "What exactly does this line give, at its smallest and at its largest? Is that what you need?",
    hidden: "Does this line change the variable that you already have, or make a new one with the same name?",
    import: "Where does the name that is used here come from? Has the program said so?",
    indentation: "Which block should this line be in? Does it start in the same column as the rest of that block?",
    keyword: "Read the keyword on this line. Does it choose, repeat or leave in the way that you meant?",
    logic: "Say the condition aloud. Make each part true and false in turn: is the whole true just when it should be?",
    missing:
      "Something should happen about here, and no line does it. What has to change for the program to go on rightly?",
    number: "Where does each number on this line come from? Compare them with the task.",
    "off-by-one": "Work out the smallest and the largest value that this can give. Are both ends right?",
    order: "Which value comes first here, and which second? Is that the order in which they are needed?",
    place: "When does this line run, and how often? Is that when it should?",
    punctuation: "Read this line sign by sign. Is all that is opened also closed, and does the line end as it must?",
    quotes: "Is this one character, or a piece of text? Which quotation marks does that need?",
    return: "This line works out a value. How does it get back to whoever called the function?",
    semicolon: "What does each semicolon on this line end? Should that end there?",
    spelling: "Compare each name on this line with the place where it comes from, letter by letter.",
    template: "Will this text show the variable's value, or its name?",
    unreachable: "What happens when this line runs? Do the lines below it ever get their turn?",
    value: "Say what this value means at this point of the program. Is that true yet?",
    variable: "What does each variable on this line hold at that moment? Is each the one that you meant?",
    wording: "Compare this text with the lesson's, letter by letter.",
  } satisfies Record<EditKind, string>,
});

/** The mildest hint about a proven fix, and the last. `place` is the first of the failure's lines. */
export function hintsAbout(fix: Fix, place: SourceLine, locale: Locale): { question: string; edit: string } {
  const marked = (sign: string, text: string): string[] =>
    text.trim() === "" ? [] : text.split(/\r?\n/).map((line) => `${sign} ${line}`);
  const changes = fix.edits.flatMap(({ line, from, to }) => {
    const [before, after] = alignedPair(from, to);
    return [render(say.atLine(line), locale), ...marked("-", before), ...marked("+", after)];
  });
  return {
    question: `${render(say.look(place.line, place.file), locale)} ${render(say.questions[fix.kind], locale)}`,
    edit: [render(say.proved, locale), ...changes].join("\n"),
  };
}

/** An edit's first line has lost its indentation, so the lines after it lose as much as they can. */
function alignedPair(from: string, to: string): [string, string] {
  const later = [from, to].flatMap((text) => text.split("\n").slice(1)).filter((line) => line.trim() !== "");
  const least = /^\s/.test(from) ? 0 : Math.min(...later.map((line) => line.length - line.trimStart().length));
  const shifted = (text: string): string =>
    text
      .split("\n")
      .map((line, at) => (at === 0 ? line : line.slice(least)))
      .join("\n");
  return [shifted(from), shifted(to)];
}
