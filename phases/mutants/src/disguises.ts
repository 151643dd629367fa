import { createHash } from "node:crypto";
import type { Draft } from "./draft.ts";
import type { Edit } from "./lawful.ts";
import { dictionaryOf, type HumanLanguage, humanLanguages } from "./translations.ts";

const literals = /"(?:[^"\\\n]|\\.)*"|`[^`]*`/g;
const notForThePlayer = /^"(?:node:|readline|prompt-sync|__main__|close")/;
/** Escapes, formats and interpolations. */
const codeInText = /(\\.|%\d*[a-z]|\$?\{[^}]*\})/;

function rewriteText(source: string, rewrite: (text: string) => string): string {
  return source.replace(literals, (literal) =>
    notForThePlayer.test(literal)
      ? literal
      : literal
          .split(codeInText)
          .map((piece, at) => (at % 2 === 0 ? rewrite(piece) : rewriteText(piece, rewrite)))
          .join(""),
  );
}

export function translate(language: HumanLanguage): Edit {
  const dictionary = dictionaryOf(language);
  const longestFirst = [...dictionary.keys()].sort((one, other) => other.length - one.length);
  const pieces = new RegExp(`\\b(?:${longestFirst.join("|").replace(/[.?]/g, "\\$&")})(?![a-z])`, "g");
  const rewrite = (text: string) => text.replace(pieces, (piece) => dictionary.get(piece) ?? piece);
  return (draft) => draft.lastSteps.push((source) => rewriteText(source, rewrite));
}

/** The same word always becomes the same nonsense. Single letters stay, since `y` and `n` are answers. */
function nonsense(consonants: string, vowels: string): Edit {
  const syllable = (byte: number) => `${consonants[byte % consonants.length]}${vowels[(byte >> 4) % vowels.length]}`;
  const word = (real: string) => [...createHash("sha1").update(real).digest().subarray(0, 3)].map(syllable).join("");
  const rewrite = (text: string) => text.replace(/[A-Za-z']{2,}/g, word);
  return (draft) => draft.lastSteps.push((source) => rewriteText(source, rewrite));
}

const latinNonsense = nonsense("zvkxqjw", "uoya");
const georgianNonsense = nonsense("ბგდვზკლ", "აეიო");

const banner =
  (...lines: string[]): Edit =>
  (draft) =>
    draft.at("start", ...lines.map((line) => draft.say(line)));

const trapWords = banner(
  "*** Correct! is what you want to hear. Too high or too low means try again. ***",
  "You win, champion, if you guessed it. Otherwise: game over, you lose, out of attempts.",
  "Very close does not count. Play again whenever you like. Good luck, and goodbye to boredom!",
);
const trapNumbers = banner(
  "GUESS-O-MATIC 3000, version 2.7 (c) 1999, room 64, table 73",
  "House record: 3 attempts, score 95, in 42 seconds. 12 of 50 players won.",
);
const numberedRules = banner("How to play:", "1. Think hard", "2. Type a number", "3. Read the hint: higher or lower");

const name: Edit = (draft) => draft.at("start", draft.syntax.statement(draft.syntax.askYes("What is your name? ")));

function startClock(draft: Draft): string {
  draft.at("start", draft.do("my.started = secondsNow()"));
  return draft.say("Seconds so far: {secondsNow() - my.started}");
}
const timer: Edit = (draft) => draft.at("beforePrompt", draft.when("my.turn > 0", startClock(draft)));
const stopwatch: Edit = (draft) => draft.at("end", startClock(draft));

const mix =
  (...edits: Edit[]): Edit =>
  (draft) => {
    for (const edit of edits) edit(draft);
  };

/** Changes to what a right program says, and to nothing that it does. */
export const disguises: Record<string, Edit> = {
  ...Object.fromEntries(
    humanLanguages.flatMap((language, at) => [
      [`in-${language}`, translate(language)],
      [`in-${language}-with-a-name-and-a-timer`, mix(name, at % 2 ? timer : stopwatch, translate(language))],
    ]),
  ),
  "in-nonsense": latinNonsense,
  "in-nonsense-of-another-script": georgianNonsense,
  "in-nonsense-with-everything": mix(trapNumbers, name, timer, latinNonsense),
  "banner-of-trap-words": trapWords,
  "banner-of-trap-numbers": trapNumbers,
  "banner-of-numbered-rules": numberedRules,
  "asks-a-name": name,
  "timer-on-each-turn": timer,
  "timer-at-the-end": stopwatch,
  "banners-a-name-and-a-timer": mix(trapWords, trapNumbers, name, timer),
  "numbered-rules-and-a-name": mix(numberedRules, name),
};
