// Reads whether a text claims a win, a loss or a near miss.

import { attemptWord } from "./attempts.ts";
import { withPlainLabels } from "./labels.ts";
import { remembering } from "./remembering.ts";
import { normalise } from "./text.ts";

const win = new RegExp(
  [
    "\\bcorrect(?:ly)?\\b(?! +(?:num|no\\b|answer|value|one|guess|secret|was\\b))",
    "\\b(?:guessed|found|got|picked|entered|hit|chose|that's|that is|\\d is|it's|it is) +the +(?:correct|right) +\\w+",
    "\\b(?:correct|right) +(?:guess|answer|number) *(?:!|$)",
    "\\byou(?:'ve| have)? +(?:just +|finally +|successfully +)?(?:w[io]n|got (?:it|me)|did it|made it|cracked|nailed|hit it)\\b",
    "\\b(?:guessed|found|got) +(?:it|right|(?:my|the) +(?:secret|number))\\b(?! +(?:wrong|incorrect))",
    "\\byou (?:guess it|guessed in \\d|beat me)",
    "\\b(?:that's|that is|you're|you are|guess is|is) +(?:exactly +|absolutely +)?right\\b|\\bthat(?:'s| is) +(?:it|the (?:one|number)|my number)\\b",
    "\\b(?:congra[td]\\w*|bingo|winner|victory|jackpot|bull'?s-?eye|spot on|nailed it|success(?! rate)|champion)\\b",
    "\\b(?:won|win|found|guessed|solved)\\W*[:=?]\\W*(?:yes|true)\\b|\\b(?:result|status|outcome) *: *(?:guessed|solved|found)\\W*$",
    "(?:نتيجه|حاله) *: *(?:ال)?(?:فوز|فائز|ربح)|نجحت|^صح!?$|هذا هو (?:الرقم|العدد)",
    "(?:^|:)[^a-z]*(?:win|won|right|match(?:ed)?)[^a-z:]*$",
    "(?<!(?:الرقم|الجواب|العدد|رقم|عدد|عددا|رقما) +(?:ال)?)(?<!ال)صحيح|مبروك|فزت|ربحت|تهاني|اصبت|وجدته",
  ].join("|"),
);
const praise =
  /\b(?:well done|(?:good|great|nice) (?:job|work)|perfect|bravo|hoo?rr?ay|hurra[hy]|exactly|awesome|excellent|yay|woo+hoo+)\b|^\W*(?:yes|yep|yeah)\W*$|احسنت|ممتاز/;
const deniedBefore =
  /\b(?:not|never|no|none|nobody|nope|maybe|hope|i am|computer is|fail\w*|unable|almost|nearly|until|if|when|to|can you|could|than|above|below|under|from|near)\b|n't\b|(?<!\S)(?:غير|ليس\S*|لم|لا)(?!\S)/;
const deniedAfter =
  /^[^a-z\d]*[:=?][^a-z\d]*(?:no|false|0|computer|me|nobody)\b|^ *: *[❌✗✘]|^ +(?:(?:all )?wrong|incorrect|gets?|earns?|scores?|is worth|0|nothing|next time|is (?:the computer|me))\b/;

const loss = new RegExp(
  [
    `\\bgame over|\\b(?:out of|no more|no|too many|all (?:of )?(?:your |the )?(?:\\d+ )?) *${attemptWord}\\b`,
    "\\byou(?:'ve| have)? +(?:lose|loose|lost|failed)\\b(?! +(?:\\d+|an?|one) +(?:points?|pts|life|heart|chance|attempt|try))",
    "(?<!(?:nearly|almost|before you|if you) )\\b(?:ran|run) out\\b|\\bi w[io]n\\b|\\bbetter luck\\b",
    "(?:\\bunable|(?:\\bnot|n't) able|\\bfailed) to (?:guess|find)\\b|\\bcomputer w(?:ins|on)\\b",
    ":[^a-z\\d]*(?:loss|lost|lose|fail(?:ed|ure)?|defeat)\\b|\\bwon\\W*[:=?]\\W*(?:no|false)\\b",
    "\\byou did(?:n't| not) win\\b|: *خساره|خسرت(?! +(?:\\d+ +نق|محاوله))|انتهت|نفدت|نفذت|استنفد",
  ].join("|"),
);

export const claimsWin = remembering((text: string): boolean => states(text, win));

/** Words that mean a win in answer to a right guess, but may also console a loser. */
export const praises = remembering((text: string): boolean => states(text, praise));

export const claimsLoss = remembering((text: string): boolean => loss.test(withPlainLabels(text)));

/** As only the end of a game does. */
export const tellsTheNumber = (text: string): boolean =>
  /\b(?:the number|my number|answer|secret|it) was:? \d/.test(normalise(text));

export const claimsMiss = (text: string): boolean =>
  /\b(?:wrong|incorrect|nope|no|not|sorry|miss(?:ed)?|try again)\b|خطا|خاطئ/.test(normalise(text));

/** The words with which a text calls a guess close, such as "very close". Empty if it does not. */
export function closenessIn(text: string): string {
  const pattern =
    /\b(?:(?:very|so|really|super|extremely) +)?(?:close|near|warm|hot)\b|\b(?:almost|nearly|burning|within (?:\d|five))\b|قريب(?: جدا)?|اقتربت/;
  const phrases = clausesOf(text).map((clause) => {
    const match = pattern.exec(clause);
    return match && !/\bnot\b|n't\b|\bnowhere\b|غير|لست/.test(clause.slice(0, match.index)) ? match[0] : "";
  });
  return phrases.filter(Boolean).join(" ");
}

function states(text: string, pattern: RegExp): boolean {
  return clausesOf(text).some((clause) => {
    const match = pattern.exec(clause);
    return (
      match &&
      !deniedBefore.test(clause.slice(0, match.index)) &&
      !deniedAfter.test(clause.slice(match.index + match[0].length))
    );
  });
}

function clausesOf(text: string): string[] {
  return withPlainLabels(text)
    .split(/[.,;\n\r،]|(?<=!)/)
    .map((clause) => clause.replace(/\s+/g, " ").trim().slice(0, 200));
}
