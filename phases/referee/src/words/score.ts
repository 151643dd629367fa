// Reads the score that a game gives.

import { withoutAttempts } from "./attempts.ts";
import { withPlainLabels } from "./labels.ts";
import { normalise, numberSource } from "./text.ts";

const N = `(${numberSource})`;
const scoreWord = "(?:scored?|\\bpoints?|\\bpts|\\bmarks\\b|نقاط|نقطه|نتيج|درج|علام[هت]|رصيد)";
/** From the surest to the least sure. */
const scorePatterns = [
  `${scoreWord}.*\\d *[-+*/x×] *\\(?\\d.*= *${N}`,
  `final score[^\\d\\n]*?${N}`,
  `total (?:score|points)[ :=]*${N}`,
  `${scoreWord}[^:=\\n]{0,30}[:=] *${N}`,
  `${N}(?: *(?:/|out of|من) *\\d+)? *(?:points?|pts|marks|نقطه|نقاط|درج)(?![ :]*\\d)`,
  `${scoreWord}[^\\d\\n]{0,30}?${N}`,
  `\\bscore[ :]*\\n *${N} *(?:\\n|$)`,
].map((source) => new RegExp(source));

const otherScore =
  /(?:\b(?:high(?:est)?|best|top|max(?:imum)?|record|previous|average|perfect|base|start(?:ing)?|initial|bonus)(?: possible)?[ -]?(?:score|points)|\bscore (?:to beat|multiplier)|(?:اعلي|افضل) (?:نتيجه|درجه))[^\d\n]{0,10}[\d.]*/g;
/** As in "score (max 100): 70", "score out of 100 is 70" and "score for level 2". */
const qualifier = /\([^()\n]{0,40}\)(?= *[:=])|(?<=\p{L} )(?:out of|من) \d+|\blevel \d\b/gu;
const penalty = /\b(?:lost|lose|costs?|minus|deducted|penalty)\b[^\d\n]{0,10}\d+(?: *(?:points?|pts))?/g;
const fewestAttempts = /^.*\b(?:fewest|least)\b.*$/gm;
const thousandsSeparator = /(?<=\d),(?=\d{3}\b)/g;
const LONGEST_ENDING = 4000;

export const namesScore = (line: string): boolean => new RegExp(scoreWord).test(normalise(line));

/** The score that the text names as one. A best score, a bonus or the like counts only if there is no other. */
export function scoreIn(text: string): number | undefined {
  const plain = withoutAttempts(withPlainLabels(text.slice(-LONGEST_ENDING)))
    .replace(thousandsSeparator, "")
    .replace(fewestAttempts, "")
    .replace(qualifier, "");
  for (const each of [plain.replace(otherScore, " ").replace(penalty, " "), plain]) {
    const value = scorePatterns.map((pattern) => pattern.exec(each)?.[1]).find(Boolean);
    if (value) return Number(value);
  }
  return undefined;
}
