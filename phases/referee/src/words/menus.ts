// Reads a menu of levels, or one to play or quit, and what to type for each choice.
import { numbersIn } from "./text.ts";

export type Level = 1 | 2 | 3;

export interface Levels {
  kind: "level";
  answers: readonly [string, string, string];
}

export type Menu = Levels | { kind: "menu"; play: string; quit: string };

const levelWord = /\b(?:difficult\w*|level|mode|how hard)\b|صعوب|مستوي/;
const levelNames = [/easy|beginner|سهل/, /medium|normal|moderate|intermediate|متوسط/, /hard|difficult\b|expert|صعب/];

interface MenuOption {
  key: string;
  label: string;
}

function optionsIn(lines: readonly string[]): MenuOption[] {
  const option =
    /(?:^[^\p{L}\d]*|[\s,(/|]|press |enter |type )[[(<'"]?(\d|[a-z])(?:[\])>'".:]+|\s*[-=–→]>?(?!\s*\d)|\s+for|\s+to(?!\s*\d))\s+(?=[^\d]{0,4}\p{L}|1 *(?:-|to|\.\.) *\d)|(?:^\W*|[\s,(])(\d)[.)=:-](?=\p{L})|^\W*([a-z])[.)](?=\p{L}{3})/gu;
  return lines.flatMap((line) => {
    const found = [...line.matchAll(option)];
    return found.map((match, at) => ({
      key: match[1] ?? match[2] ?? match[3] ?? "",
      label: line.slice(match.index + match[0].length, found[at + 1]?.index),
    }));
  });
}

export function readMenu(lines: readonly string[]): Menu | undefined {
  const options = optionsIn(lines);
  const play = options.find(({ label }) => /\b(?:play|start|new game|begin)\b|ابدا|العب/.test(label));
  const quit = options.find(({ label }) => /\b(?:quit|exit|leave)\b|خروج/.test(label));
  const listsLevels = options.some(({ label }) => levelNames[0]?.test(label));
  return play && quit && play !== quit && !listsLevels ? { kind: "menu", play: play.key, quit: quit.key } : undefined;
}

/** As in "Press q to quit, or any other key to go on". */
export function readKeyMenu(line: string): Menu | undefined {
  const quit = /\b([a-z\d])\b['")\]]? to (?:quit|exit|stop|end)\b/.exec(line)?.[1];
  const anyKey = /\b(?:press|hit|or) (enter|any (?:other )?key)\b/.exec(line)?.[1];
  if (!quit || !anyKey || /\bnumber\b/.test(line)) return undefined;
  return { kind: "menu", play: anyKey === "enter" ? "" : "y", quit };
}

/** Whether the last words offer the levels, and so outweigh a "would you", a "press Enter" or a "guess" beside them. */
export function endsInLevels(lines: readonly string[], sentence: string): boolean {
  const namesIn = (text: string) => levelNames.filter((name) => name.test(text)).length;
  if (/\bhow (?:hard|difficult)\b/.test(sentence)) return true;
  if (namesIn(lines.join("\n")) < 2 || /\by(?:es)? *(?:\/|or) *no?\b/.test(sentence)) return false;
  const isOption = optionsIn(lines.slice(-1)).some(({ label }) => levelNames[2]?.test(label));
  const offersChoice = /(?<!\d)1\D{1,16}2\D{1,16}3(?!\d)|\benter\W? for (?:the )?(?:easy|medium|normal|default)/;
  return isOption || namesIn(sentence) >= 2 || offersChoice.test(sentence);
}

export function readLevels(lines: readonly string[], sentence: string, asksForNumber: boolean): Levels | undefined {
  const text = lines.join("\n");
  const options = optionsIn(lines);
  const names = levelNames.map((name) => name.exec(text.replace(/[()[\]]/g, ""))?.[0]);
  const numbers = numbersIn(text);
  const listsLevels = names.filter(Boolean).length >= 2 || (numbers.includes(50) && numbers.includes(500));
  const asksForLevel = levelWord.test(sentence) && /choo?se|select|pick|enter|which|what|[:?]\s*$|اختر/.test(sentence);
  if (!listsLevels && (asksForNumber || (options.length < 2 && !asksForLevel))) return undefined;
  if (
    options.length === 0 &&
    !names.some(Boolean) &&
    numbersIn(sentence).join() === "50,100,500" &&
    !/\b[123]\b/.test(text)
  )
    return { kind: "level", answers: ["50", "100", "500"] };
  const letters = /\b([a-z]) *[/,] *([a-z]) *(?:[/,]|,? or) *([a-z])\b/.exec(sentence);
  const isNumbered = /(?<!\d)1\D{1,12}(?:2\D{1,12})?3(?!\d)/.test(sentence);
  const answerFor = (at: number): string | undefined => {
    const name = names[at];
    // Where a numbered menu leaves a line out, a place in the list says nothing.
    const byPlace = options.length > 2 || (options.length === 2 && !/\d/.test(options[0]?.key ?? ""));
    const listed = options.find(({ label }) => name && label.includes(name)) ?? (byPlace ? options[at] : undefined);
    const { initial, digit } = name ? keysBeside(name, text) : {};
    return initial ?? listed?.key ?? digit ?? letters?.[at + 1] ?? (isNumbered ? undefined : name);
  };
  const [easy, medium, hard] = [0, 1, 2].map(answerFor);
  // A menu of "easy" and "hard" alone takes no "2".
  const nearest = easy && !/\d/.test(easy) ? easy : undefined;
  return { kind: "level", answers: [easy ?? "1", medium ?? nearest ?? "2", hard ?? nearest ?? "3"] };
}

/** The keys that stand next to a level's name, as in "(e)asy", "easy (1)" and "1 - easy". */
function keysBeside(name: string, text: string): { initial?: string; digit?: string } {
  const bracketed = `[[(]${name[0]}[\\])]`;
  const hasInitial = new RegExp(`${bracketed}${name.slice(1)}|${name} *${bracketed}`).test(text);
  const digitAfter = new RegExp(`${name} *[[(=:-] *(\\d)(?!\\d| *(?:-|to|\\.\\.))`).exec(text);
  const digitBefore = new RegExp(`(?<!\\d)(\\d)\\W{1,4}${name}`).exec(text);
  return { initial: hasInitial ? name[0] : undefined, digit: (digitAfter ?? digitBefore)?.[1] };
}
