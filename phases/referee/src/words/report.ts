// Reads the end of a game: the secret that it shows, and where its report starts.
import { linesOf, normalise, numberSource, numbersIn } from "./text.ts";

const secretLabel = new RegExp(`^[^a-z\\d\\n]*(?:correct|secret) number *[:=] *(${numberSource})`, "gm");

/** A secret that was never rounded plays like the whole number next to it, and is shown with its fraction. */
const standsFor = (shown: number, secret: number): boolean => Math.abs(shown - secret) < 1;

export const mentionsSecret = (text: string, secret: number): boolean =>
  numbersIn(text).some((shown) => standsFor(shown, secret));

/** Whether the text gives this secret, and labels no other number as the secret. */
export function showsSecret(text: string, secret: number): boolean {
  const labelled = [...normalise(text).matchAll(secretLabel)].map((match) => Number(match[1]));
  return labelled.length > 0 ? labelled.every((shown) => standsFor(shown, secret)) : mentionsSecret(text, secret);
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
