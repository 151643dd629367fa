// Reads what a program is asking for, and how it wants the answer spelt.
import { linesOf, normalise, numbersIn } from "./text.ts";

export type Level = 1 | 2 | 3;

export type Question =
  | { kind: "level"; answers: readonly [string, string, string] }
  /** `offersNewGame` is false for a question that may mean either another game or another guess. */
  | { kind: "yes-no"; yes: string; no: string; offersNewGame: boolean; isOptional: boolean }
  | { kind: "menu"; play: string; quit: string }
  | { kind: "name" | "pause" | "lowest" | "highest" | "bounds" | "attempts" | "guess" | "unknown" };

const levelWord = /\b(?:difficult\w*|level|mode)\b|صعوب|مستوي/;
const levelNames = [/easy|beginner|سهل/, /medium|normal|moderate|intermediate|متوسط/, /hard|difficult\b|expert|صعب/];
const guessPrompt = /\bguess\b|خمن|تخمين/;
const newGame =
  /\b(?:play(?:ing)? (?:again|another|more|once more)|(?:another|new|one more|next) (?:game|round|go)|replay|restart|rematch|start (?:over|again)|go again)\b|(?:لعب|جوله).*(?:اخري|مجددا|جديد|ثاني)/;
const lowest =
  /\b(?:min(?:imum)?|lowest|smallest|bottom|lower (?:bound|limit|end|number|range|value)|low (?:end|number|bound)|start(?:ing)? (?:of|number|value|range)|range start)\b|^\W*(?:from|low|lower)\W*$|الادني|اصغر (?:رقم|عدد)/;
const highest =
  /\b(?:max(?:imum)?|highest|largest|biggest|top|upper|high (?:end|number|bound)|end(?:ing)? (?:of|number|value|range)|range end|how high|up to what|limit)\b|^\W*(?:to|up to|high)\W*$|الاعلي|الاقصي|اكبر (?:رقم|عدد)/;

/** `output` is what was printed since the last input. */
export function readQuestion(output: string): Question {
  const lines = linesOf(normalise(output.slice(-3000)));
  // A bare "> " continues the line above it.
  const asking = lines.findLastIndex((line) => /\p{L}/u.test(line));
  const line = lines.slice(Math.max(asking, 0)).join(" ");
  const sentence = line.split(/[.!]\s+(?=\p{L})/u).at(-1) ?? "";
  const asksForNumber = /\b(?:enter|type|your|a|next) (?:a |your |first |next )*(?:guess|number)\b/.test(sentence);
  const yesNo = readYesNo(line, sentence, lines.slice(-2).join(" "));
  if (yesNo) return yesNo;
  if (/\b(?:press|hit|tap) +(?:the +)?\W?(?:enter|return|any key|a key)|اضغط/.test(line) && !asksForNumber)
    return { kind: "pause" };
  if (/\b(?:name|nickname|username|initials|who are you|who is playing|call you)\b|اسم/.test(sentence))
    return { kind: "name" };
  if (/\b(?:how many|number of|max(?:imum)?) (?:attempts|tries|guesses|chances|lives)\b[^\d]*$/.test(sentence))
    return { kind: "attempts" };
  const isGuess =
    guessPrompt.test(sentence) &&
    !/\b(?:choose|select|pick|enter) (?:a |the |your )?(?:difficulty|level|mode)/.test(sentence);
  const bound = isGuess && /\byour guess\b|^\W*guess\b/.test(sentence) ? undefined : readBound(sentence);
  const choice = isGuess ? undefined : (readMenu(lines) ?? readLevels(lines, sentence, asksForNumber));
  return choice ?? bound ?? { kind: isGuess ? "guess" : "unknown" };
}

/** Whether a last line plainly asks for a guess, as "Correct guess!" does not. */
export function asksForGuess(line: string): boolean {
  const text = normalise(line);
  return (
    guessPrompt.test(text) &&
    (/[:?>]\s*$/.test(text) || /\b(?:enter|take|make|type) (?:a|your|another)\b|\bguess again\b/.test(text))
  );
}

function readYesNo(line: string, sentence: string, lastLines: string): Question | undefined {
  const pair =
    /(?<![\p{L}\d])['"]?(y|yes|j|ja|s|si|sí|sim|o|oui|д|да|نعم|1)['"]? *(?:\/|\||or|او) *['"]?(n|no|nein|non|não|н|нет|لا|0)(?![\p{L}\d])/u.exec(
      line,
    );
  const keyed =
    /(\w+)['")\]]? *(?:for|=|-|:|\.|to)? *(?:yes|play again|continue)\b.*?(\w+)['")\]]? *(?:for|=|-|:|\.|to)? *(?:no|quit|exit|stop)\b/.exec(
      lastLines,
    );
  const keys = [keyed?.[1], keyed?.[2]].every((key) => /^(?:\w|yes|no)$/.test(key ?? "")) ? keyed : undefined;
  const offersNewGame = newGame.test(keys || pair ? lastLines : sentence);
  const isQuestion =
    /\b(?:do you|would you|want to|wanna|are you ready|shall we|ready)\b.*\?\W*$|هل /.test(sentence) &&
    !/\b(?:what|which|how)\b/.test(sentence);
  const isOffer = offersNewGame && !guessPrompt.test(sentence) && /[?؟:>)\]]\s*$|\b(?:type|enter|press)\b/.test(line);
  if (!pair && !keys && !isQuestion && !isOffer) return undefined;
  const [, yes = /\byes\b/.test(line) ? "yes" : "y", no = /\bno\b|\byes\b/.test(line) ? "no" : "n"] =
    pair ?? keys ?? [];
  const isAboutLeaving = !keys && !offersNewGame && /\b(?:quit|exit|give up|stop)\b/.test(sentence);
  const isOptional = /\b(?:hint|rules|instructions|help|custom|save)\b/.test(sentence) && !offersNewGame;
  return { kind: "yes-no", yes: isAboutLeaving ? no : yes, no: isAboutLeaving ? yes : no, offersNewGame, isOptional };
}

function readBound(sentence: string): Question | undefined {
  // "Enter a number (max 100)" states a bound; it does not ask for one.
  const asking = sentence.replace(/\b(?:min|max)\w*\W{0,3}\d+/g, "");
  const [isLowest, isHighest] = [lowest.test(asking), highest.test(asking)];
  if (isLowest && /\b(?:max\w*|highest|largest|upper|top)\b/.test(asking)) return { kind: "bounds" };
  if (isLowest || isHighest) return { kind: isLowest ? "lowest" : "highest" };
  return /\b(?:enter|choose|give)\b.*\b(?:range|bounds)\b\D*$/.test(asking) && !/\bnumber\b/.test(asking)
    ? { kind: "bounds" }
    : undefined;
}

interface MenuOption {
  key: string;
  label: string;
}

function optionsIn(lines: readonly string[]): MenuOption[] {
  const option =
    /(?:^[^\p{L}\d]*|[\s,(/|]|press |enter |type )[[(<'"]?(\d|[a-z])(?:[\])>'".:]+|\s*[-=–→]>?(?!\s*\d)|\s+for|\s+to(?!\s*\d))\s+(?=[^\d]{0,4}\p{L})|(?:^\W*|[\s,(])(\d)[.)=:-](?=\p{L})/gu;
  return lines.flatMap((line) => {
    const found = [...line.matchAll(option)];
    return found.map((match, at) => ({
      key: match[1] ?? match[2] ?? "",
      label: line.slice(match.index + match[0].length, found[at + 1]?.index),
    }));
  });
}

function readMenu(lines: readonly string[]): Question | undefined {
  const options = optionsIn(lines);
  const play = options.find(({ label }) => /\b(?:play|start|new game|begin)\b|ابدا|العب/.test(label));
  const quit = options.find(({ label }) => /\b(?:quit|exit|leave)\b|خروج/.test(label));
  const listsLevels = options.some(({ label }) => levelNames[0]?.test(label));
  return play && quit && play !== quit && !listsLevels ? { kind: "menu", play: play.key, quit: quit.key } : undefined;
}

function readLevels(lines: readonly string[], sentence: string, asksForNumber: boolean): Question | undefined {
  const text = lines.join("\n");
  const options = optionsIn(lines);
  const named = levelNames.map((name) => name.exec(text.replace(/[()[\]]/g, ""))?.[0]);
  const numbers = numbersIn(text);
  const isMenu =
    named.filter(Boolean).length >= 2 ||
    (numbers.includes(50) && numbers.includes(500)) ||
    (!asksForNumber &&
      (options.length >= 2 ||
        (levelWord.test(sentence) && /choo?se|select|pick|enter|which|what|[:?]\s*$|اختر/.test(sentence))));
  if (!isMenu) return undefined;
  const letters = /\b([a-z]) *[/,] *([a-z]) *(?:[/,]|,? or) *([a-z])\b/.exec(sentence);
  const isNumbered = /(?<!\d)1\D{1,12}(?:2\D{1,12})?3(?!\d)/.test(sentence);
  const answerFor = (at: number): string => {
    const name = named[at];
    const listed =
      options.find(({ label }) => name !== undefined && label.includes(name)) ??
      (options.length >= 2 ? options[at] : undefined);
    const initial =
      name && new RegExp(`[[(]${name[0]}[\\])]${name.slice(1)}|${name} *[[(]${name[0]}[\\])]`).test(text)
        ? name[0]
        : undefined;
    const digitAfter = name && new RegExp(`${name} *[[(=:-] *(\\d)(?!\\d| *(?:-|to|\\.\\.))`).exec(text)?.[1];
    const digitBefore = name && new RegExp(`(?<!\\d)(\\d)\\W{1,4}${name}`).exec(text)?.[1];
    return (
      initial ??
      listed?.key ??
      digitAfter ??
      digitBefore ??
      letters?.[at + 1] ??
      (isNumbered ? undefined : name) ??
      String(at + 1)
    );
  };
  return { kind: "level", answers: [answerFor(0), answerFor(1), answerFor(2)] };
}
