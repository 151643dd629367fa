// The numbers that a game reports: attempts left, attempts used, the secret and the score.
import { linesOf, normalise, numberSource, numbersIn } from "./text.ts";

const N = `(${numberSource})`;
export const attemptWord = "(?:attempts?|tries|try|guess(?:es)?|chances?|lives|life|turns?|shots?)(?:\\(e?s\\))?";
const outOf = "(?: *(?:/|of|out of) *\\d+)?";

const countdown = new RegExp(
  [
    `${N}${outOf} *(?:more +)?(?:${attemptWord} +)?(?:left|remain(?:ing|s)?|to go)\\b`,
    `${N} +(?:more|remaining) +${attemptWord}`,
    `(?:${attemptWord} +(?:left|remaining)|(?:remaining|left) +${attemptWord}|remaining) *(?:is|are)? *[:=]? *${N}`,
    `(?:متبق|باق|تبقي|بقي)[^\\d\\n]{0,20}?${N}`,
    `${N} *محاول\\S* *(?:متبق|باق)`,
  ].join("|"),
  "g",
);

/** Each count of the attempts left that the text shows. */
export function countdownsIn(text: string): number[] {
  return [...normalise(text).matchAll(countdown)].map((match) => Number(match.slice(1).find(Boolean)));
}

export function withoutCountdowns(text: string): string {
  return normalise(text).replace(countdown, " ");
}

const attemptsLabel = new RegExp(
  `^[^a-z\\d\\n]*(?:total |number of |your )?(?:attempts|tries|guesses)(?: used| taken| made)? *[:=] *${N}${outOf}[^\\w\\n,]*$`,
  "gm",
);
const attemptsPhrase = new RegExp(
  `\\b(?:in|took(?: you)?|used|after|needed) +(?:only +|just +)?${N} +${attemptWord}`,
  "g",
);

/** The counts of attempts used that the text states in so many words. */
export function statedAttempts(text: string): number[] {
  const plain = withoutCountdowns(text)
    .split("\n")
    .filter((line) => !/\b(best|record|fewest|average|most|could|can)\b/.test(line))
    .join("\n");
  return [attemptsLabel, attemptsPhrase].flatMap((pattern) =>
    [...plain.matchAll(pattern)].map((match) => Number(match[1])),
  );
}

/** Whether the text gives this count of attempts, and states no other. */
export function showsAttempts(text: string, attempts: number): boolean {
  const stated = statedAttempts(text);
  if (stated.length > 0) return stated.every((count) => count === attempts);
  const words = [
    /\b(first|one)\b/,
    /\b(second|two)\b/,
    /\b(third|three)\b/,
    /\b(fourth|four)\b/,
    /\b(fifth|five)\b/,
    /\b(sixth|six)\b/,
    /\b(seventh|seven)\b/,
  ];
  return numbersIn(withoutCountdowns(text)).includes(attempts) || (words[attempts - 1]?.test(normalise(text)) ?? false);
}

const secretLabel = new RegExp(`^[^a-z\\d\\n]*(?:correct|secret) number *[:=] *${N}`, "gm");

/** Whether the text gives this secret, and labels no other number as the secret. */
export function showsSecret(text: string, secret: number): boolean {
  const labelled = [...normalise(text).matchAll(secretLabel)].map((match) => Number(match[1]));
  return labelled.length > 0 ? labelled.every((value) => value === secret) : numbersIn(text).includes(secret);
}

const scoreWord = "(?:scored?|\\bpoints?|\\bpts|نقاط|نقطه|نتيج|درج)";
const scorePatterns = [
  `final score[^\\d\\n]*?${N}`,
  `${scoreWord}[^:=\\n]{0,30}[:=] *${N}`,
  `${N} *(?:points?|pts|نقطه|نقاط)`,
  `${scoreWord}[^\\d\\n]{0,30}?${N}`,
].map((source) => new RegExp(source));

/** The score that the text names as one. A best score so far is not this game's. */
export function scoreIn(text: string): number | undefined {
  const plain = withoutCountdowns(text);
  const own = plain.replace(/\b(?:high|best|top|max(?:imum)?|record|previous)[ -]?score[^\d\n]{0,10}\d*/g, " ");
  for (const each of [own, plain]) {
    const value = scorePatterns.map((pattern) => pattern.exec(each)?.[1]).find(Boolean);
    if (value) return Number(value);
  }
  return undefined;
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
