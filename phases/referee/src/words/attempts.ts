// The counts of attempts that a game shows: those left, and those used.
import { remembering } from "./remembering.ts";
import { normalise, numberSource, numbersIn } from "./text.ts";

const N = `(${numberSource})`;
export const attemptWord = "(?:attempts?|tries|try|guess(?:es)?|chances?|lives|life|turns?|shots?)(?:\\(e?s\\))?";
const outOf = "(?: *(?:/|of|out of) *\\d+)?";
/** In "Used: 1 Remaining: 6" the word belongs to the number after it. */
const notALabel = `(?!(?: +${attemptWord})? *[:=]? *-?\\d+(?! *(?:-|to\\b|\\d)))`;

const countdown = new RegExp(
  [
    `${N}${outOf} *(?:more +)?(?:${attemptWord} +)?(?:left|remain(?:ing|s)?|to go)\\b${notALabel}`,
    `${N} +(?:more|remaining) +${attemptWord}\\b${notALabel}`,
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

export const withoutCountdowns = remembering((text: string): string => {
  return normalise(text).replace(countdown, " ");
});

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

const countWords = [
  "first|one",
  "second|two",
  "third|three",
  "fourth|four",
  "fifth|five",
  "sixth|six",
  "seventh|seven",
];

/** Whether the text gives this count of attempts, and states no other. */
export function showsAttempts(text: string, attempts: number): boolean {
  const stated = statedAttempts(text);
  if (stated.length > 0) return stated.every((count) => count === attempts);
  const inWords = countWords[attempts - 1];
  if (inWords && new RegExp(`\\b(?:${inWords})\\b`).test(normalise(text))) return true;
  return numbersIn(withoutCountdowns(text)).includes(attempts);
}

/** Takes out the attempts left, and each number that is named as attempts, as in "3 tries". */
export function withoutAttempts(text: string): string {
  return withoutCountdowns(text).replace(new RegExp(`\\d+ +(?:wrong +)?${attemptWord}\\b(?! *[:=])`, "g"), " ");
}
