// Reads the score that a game gives.

import { withoutAttempts } from "./attempts.ts";
import { numberSource } from "./text.ts";

const N = `(${numberSource})`;
const scoreWord = "(?:scored?|\\bpoints?|\\bpts|نقاط|نقطه|نتيج|درج)";
/** From the surest to the least sure. */
const scorePatterns = [
  `${scoreWord}.*\\d *[-+*/x×] *\\(?\\d.*= *${N}`,
  `final score[^\\d\\n]*?${N}`,
  `${scoreWord}[^:=\\n]{0,30}[:=] *${N}`,
  `${N} *(?:points?|pts|نقطه|نقاط)`,
  `${scoreWord}[^\\d\\n]{0,30}?${N}`,
  `\\bscore[ :]*\\n *${N} *(?:\\n|$)`,
].map((source) => new RegExp(source));

const bestScore = /\b(?:high|best|top|max(?:imum)?|record|previous)(?: possible)?[ -]?score[^\d\n]{0,10}\d*/g;
const penalty = /\b(?:lost|lose|costs?|minus|deducted|penalty)\b[^\d\n]{0,10}\d+(?: *(?:points?|pts))?/g;
const fewestAttempts = /^.*\b(?:fewest|least)\b.*$/gm;
const thousandsSeparator = /(?<=\d),(?=\d{3}\b)/g;
const LONGEST_ENDING = 4000;

/** The score that the text names as one. A best score so far counts only if there is no other. */
export function scoreIn(text: string): number | undefined {
  const plain = withoutAttempts(text.slice(-LONGEST_ENDING))
    .replace(thousandsSeparator, "")
    .replace(fewestAttempts, "");
  for (const each of [plain.replace(bestScore, " ").replace(penalty, " "), plain]) {
    const value = scorePatterns.map((pattern) => pattern.exec(each)?.[1]).find(Boolean);
    if (value) return Number(value);
  }
  return undefined;
}
