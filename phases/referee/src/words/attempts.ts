// The counts of attempts that a game shows: those left, and those used.
import { labelledIn, withPlainLabels } from "./labels.ts";
import { remembering } from "./remembering.ts";
import { normalise, numberSource, numbersIn } from "./text.ts";

const N = `(${numberSource})`;
export const attemptWord = "(?:attempts?|tries|try|guess(?:es)?|chances?|lives|life|turns?|shots?)(?:\\(e?s\\))?";
const outOf = "(?: *(?:/|of|out of) *\\d+)?";
/** In "Used: 1 Remaining: 6" the word belongs to the number after it. */
const notALabel = `(?!(?: +${attemptWord})? *[:=]? *-?\\d+(?! *(?:-|to\\b|\\d)))`;

const notOfOtherThings =
  "(?<!(?:points?|score|numbers?|hints?|time|seconds|range|options|coins|نقاط|وقت|ارقام|تلميحات|رصيد) (?:ال)?)";

const countdown = new RegExp(
  [
    `(?<!than )${N}${outOf} *(?:more +)?(?:${attemptWord} +)?(?:left|remain(?:ing|s)?|to go)\\b${notALabel}`,
    `${N} +(?:more|remaining) +${attemptWord}\\b${notALabel}`,
    `(?:${attemptWord} +(?:left|remaining)|(?:remaining|left) +${attemptWord}|${notOfOtherThings}remaining) *(?:is|are)? *[:=]? *${N}`,
    `${notOfOtherThings}(?:متبق|باق|(?<!م)تبقي|(?<!ت)بقي)(?!.{0,8}(?:نقاط|وقت|تلميح))[^\\d\\n]{0,20}?${N}`,
    `${N} *محاول\\S* *(?:متبق|باق)`,
  ].join("|"),
  "g",
);

/** Each count of the attempts left that the text shows. */
export function countdownsIn(text: string): number[] {
  return [...withPlainLabels(text).matchAll(countdown)].map((match) => Number(match.slice(1).find(Boolean)));
}

export const withoutCountdowns = remembering((text: string): string => {
  return normalise(text).replace(countdown, " ");
});

const attemptsLabel =
  /^(?:(?:total|number of|no\.? of|your) )?(?:attempts|tries|guesses)(?: used| taken| made| count)?$|^(?:عدد |مجموع )?(?:ال)?محاولات(?:ك| المستخدمه| المستعمله)?$/;
const attemptsPhrase = new RegExp(
  [
    `\\b(?:in|took(?: you)?|used|after|needed) +(?:only +|just +)?${N}(?: *(?:/|of|out of) *(?:your |the )?\\d+)? +${attemptWord}`,
    `${N}${outOf} +${attemptWord} +used\\b(?! *[:=])`,
    `\\bon +(?:attempt|try|guess) +(?:#|number )?${N}`,
    `(?:بعد|خلال|في) +${N} +محاول`,
  ].join("|"),
  "g",
);
/** Marks a count of other games, or of games that might have been. */
const aboutOtherGames =
  /\b(?:best|record|fewest|average|most|could|can|try to|next time|or (?:less|fewer)|bonus|perfect player|overall|all games|session)\b|افضل/;

/** The counts of attempts used that the text states in so many words. */
export function statedAttempts(text: string): number[] {
  const plain = withoutCountdowns(withPlainLabels(text))
    .split("\n")
    .filter((line) => !aboutOtherGames.test(line))
    .join("\n");
  return [
    ...labelledIn(plain).flatMap(({ label, value }) => (attemptsLabel.test(label) ? value : [])),
    ...[...plain.matchAll(attemptsPhrase)].map((match) => Number(match.slice(1).find(Boolean))),
  ];
}

const countWords = [
  "first|one|single|اول|الاولي|واحده",
  "second|two|ب?محاولتين|محاولتان|الثانيه",
  "third|three|ثلاث|الثالثه",
  "fourth|four|اربع|الرابعه",
  "fifth|five|خمس|الخامسه",
  "sixth|six|ست|السادسه",
  "seventh|seven|(?:ال)?سبع|السابعه",
];

/** Whether the text gives this count of attempts, and states no other. */
export function showsAttempts(text: string, attempts: number): boolean {
  const stated = statedAttempts(text);
  if (stated.length > 0) return stated.every((count) => count === attempts);
  if (numbersIn(withoutCountdowns(text)).includes(attempts)) return true;
  const inWords = countWords[attempts - 1];
  return inWords !== undefined && new RegExp(`(?<!\\p{L})(?:${inWords})(?!\\p{L})`, "u").test(normalise(text));
}

/** Takes out the attempts left, and each number that is named as attempts, as in "3 tries". */
export function withoutAttempts(text: string): string {
  return withoutCountdowns(text).replace(new RegExp(`\\d+ +(?:wrong +)?${attemptWord}\\b(?! *[:=]| \\d)`, "g"), " ");
}
