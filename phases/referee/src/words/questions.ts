// Reads what a program is asking for, and how it wants the answer spelt.

import { endsInLevels, type Levels, type Menu, readKeyMenu, readLevels, readMenu } from "./menus.ts";
import { remembering } from "./remembering.ts";
import { guessWord, linesOf, normalise } from "./text.ts";
import { readYesNo, type YesNo } from "./yes-no.ts";

export type Question =
  Menu | YesNo | { kind: "name" | "pause" | "lowest" | "highest" | "bounds" | "attempts" | "guess" | "unknown" };

const lowest =
  /\b(?:min(?:imum)?|lowest|smallest|bottom|lower (?:bound|limit|end|number|range|value)|low (?:end|number|bound)|start(?:ing)? (?:of|number|value|range)|range start)\b|^\W*(?:from|low|lower)\W*$|الادني|اصغر (?:رقم|عدد)/;
const highest =
  /\b(?:max(?:imum)?|highest|largest|biggest|top|upper|high (?:end|number|bound)|end(?:ing)? (?:of|number|value|range)|range end|how high|up to what|limit)\b|^\W*(?:to|up to|high)\W*$|الاعلي|الاقصي|اكبر (?:رقم|عدد)/;
const bothBounds =
  /\b(?:low(?:er)?|start|from|first) (?:and|&) (?:an? |the )?(?:high(?:er)?|upper|end|to|last)\b|\b(?:enter|type|give)\b.*\btwo numbers\b/;
const pause =
  /\b(?:press|hit|tap) +(?:the +)?\W?(?:enter|return|any key|a key)|اضغط.*(?:enter|انتر|ادخال|اي |زر|مفتاح|متابع|استمرار|بدء|خروج)/;

/** `output` is what was printed since the last input. */
export const readQuestion = remembering((output: string): Question => {
  const lines = linesOf(normalise(output.slice(-3000)));
  // A bare "> " continues the line above it.
  const asking = lines.findLastIndex((line) => /\p{L}/u.test(line));
  const line = lines.slice(Math.max(asking, 0)).join(" ");
  const sentence = line.split(/(?<!\be\.g)[.!]\s+(?=\p{L})/u).at(-1) ?? "";
  const asksForNumber = /\b(?:enter|type|your|a|next) (?:a |your |first |next )*(?:guess|number)\b/.test(sentence);
  const keyMenu = asksForNumber || guessWord.test(sentence) ? undefined : readKeyMenu(line);
  if (keyMenu) return keyMenu;
  const levels = endsInLevels(lines, sentence) ? readLevels(lines, sentence, false) : undefined;
  if (levels) return spelledAsShown(levels, output);
  const yesNo = readYesNo(line, sentence, lines);
  if (yesNo) return yesNo;
  if (pause.test(line) && !asksForNumber) return { kind: "pause" };
  if (/\b(?:name(?! an? )|nickname|username|initials|who are you|who is playing|call you)\b|اسم/.test(sentence))
    return { kind: "name" };
  if (/\b(?:how many|number of|max(?:imum)?) (?:attempts|tries|guesses|chances|lives)\b[^\d]*$/.test(sentence))
    return { kind: "attempts" };
  const isGuess =
    guessWord.test(sentence) &&
    !/\b(?:choose|select|pick|enter) (?:a |the |your )?(?:difficulty|level|mode)/.test(sentence);
  const bound = isGuess && /\byour guess\b|^\W*guess\b/.test(sentence) ? undefined : readBound(sentence);
  const choice = isGuess ? undefined : (readMenu(lines) ?? readLevels(lines, sentence, asksForNumber));
  if (choice?.kind === "level") return spelledAsShown(choice, output);
  return choice ?? bound ?? { kind: isGuess ? "guess" : "unknown" };
});

/** Whether a last line plainly asks for a guess, as "Correct guess!" does not. */
export function asksForGuess(line: string): boolean {
  const text = normalise(line);
  return (
    guessWord.test(text) &&
    (/[:?>]\s*$/.test(text) || /\b(?:enter|take|make|type) (?:a|your|another)\b|\bguess again\b/.test(text))
  );
}

function readBound(sentence: string): Question | undefined {
  // "Enter a number (max 100)" states a bound; it does not ask for one.
  const asking = sentence.replace(/\b(?:min|max|limit)\w*\W{0,3}\d+|\((?:e\.g\.|for example|like)[^)]*\)/g, "");
  const [isLowest, isHighest] = [lowest.test(asking), highest.test(asking)];
  if (bothBounds.test(asking) || (isLowest && /\b(?:max\w*|highest|largest|upper|top)\b/.test(asking)))
    return { kind: "bounds" };
  if (isLowest || isHighest) return { kind: isLowest ? "lowest" : "highest" };
  return /\b(?:enter|choose|give)\b.*\b(?:range|bounds)\b\D*$/.test(asking) && !/\bnumber\b/.test(asking)
    ? { kind: "bounds" }
    : undefined;
}

/** A menu that shows "A." may take the capital alone. */
function spelledAsShown({ answers }: Levels, output: string): Levels {
  const spell = (key: string): string => {
    const capital = key.toUpperCase();
    return /^[a-z]$/.test(key) && new RegExp(`(?<![A-Za-z])${capital}(?: *[-.)\\]:=/,']| +(?:for|or)\\b)`).test(output)
      ? capital
      : key;
  };
  return { kind: "level", answers: [spell(answers[0]), spell(answers[1]), spell(answers[2])] };
}
