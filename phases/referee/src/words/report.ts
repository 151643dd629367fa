// Reads the end of a game: the secret that it shows, and where its report starts.
import { labelledIn } from "./labels.ts";
import { linesOf, normalise, numbersIn } from "./text.ts";

const secretLabel =
  /^(?:the )?(?:(?:correct|secret|hidden|target|magic|actual|right) (?:number|answer)|secret|target)$|^(?:الرقم|العدد) (?:الصحيح|السري|المطلوب)$/;
/** These may also head the lines of a list of guesses. */
const looseSecretLabel = /^(?:the )?(?:number|answer)$|^الرقم$/;
const revelation =
  /\b(?:(?:the|my) (?:secret |correct |hidden |right )?(?:number|answer)|the secret) was:? (\d+)(?!\.\d| (?:away|off|more|less|higher|lower|above|below))|(?:الرقم|العدد) (?:الصحيح|السري) (?:كان|هو):? (\d+)/g;

/** A secret that was never rounded plays like the whole number next to it, and is shown with its fraction. */
const standsFor = (shown: number, secret: number): boolean => Math.abs(shown - secret) < 1;

export const mentionsSecret = (text: string, secret: number): boolean =>
  numbersIn(text).some((shown) => standsFor(shown, secret));

/** Whether the text gives this secret, and labels no other number as the secret. */
export function showsSecret(text: string, secret: number): boolean {
  return mentionsSecret(text, secret) && falseSecretIn(text, secret) === undefined;
}

/** Another number that the text gives as the secret. */
export function falseSecretIn(text: string, secret: number): number | undefined {
  const values = labelledIn(text);
  const under = (pattern: RegExp) => values.flatMap(({ label, value }) => (pattern.test(label) ? value : []));
  const isFalse = (shown: number) => !standsFor(shown, secret);
  const [labelled, loose] = [under(secretLabel), under(looseSecretLabel)];
  if (labelled.length > 0) return labelled.find(isFalse);
  if (loose.length > 0) return loose.every(isFalse) ? loose[0] : undefined;
  return [...normalise(text).matchAll(revelation)].map((match) => Number(match[1] ?? match[2])).find(isFalse);
}

const reportStart =
  /^\s*(?:[^\p{L}\p{N}\s]\s?){5,}$|\b(?:results?|report|summary|statistics|stats)\b|^[^a-z\d]*(?:(?:correct|secret) number|total attempts) *:|تقرير|ملخص/u;

/** Splits the end of a game into the answer to the last guess and the closing report. */
export function splitAtReport(text: string): { answer: string; report: string } {
  const lines = text.split("\n");
  const firstWords = lines.findIndex((line) => /\p{L}/u.test(line));
  // A frame around the answer itself is not yet the report.
  const startsReport = (line: string, at: number) =>
    (at > firstWords || /\p{L}/u.test(line)) && reportStart.test(normalise(line));
  let start = lines.findIndex(startsReport);
  if (start < 0) return { answer: text, report: "" };
  while (start > 0 && linesOf(lines[start - 1] ?? "").every((line) => !/[\p{L}\p{N}]/u.test(line))) start--;
  return { answer: lines.slice(0, start).join("\n"), report: lines.slice(start).join("\n") };
}
