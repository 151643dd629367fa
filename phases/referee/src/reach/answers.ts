// Lists the answers to try at an opening question, the likeliest first.
import { mentions } from "../lexicon/claims.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { numbersIn } from "../lexicon/phrases.ts";
import type { Rules } from "../rules/types.ts";
import { type Choices, type Option, spellings, unique } from "./choices.ts";
import { mostGuesses, type Span } from "./setup.ts";

export interface Answer {
  line: string;
  /** Set where the line gives the range, so that another range can be given. */
  gives?: "lowest" | "highest" | "bounds";
}

export const levelNames = ["easy", "medium", "hard"] as const;
const MOST_WORDS = 12;

export function boundAnswer(gives: NonNullable<Answer["gives"]>, [first, last]: Span): Answer {
  return { gives, line: { lowest: `${first}`, highest: `${last}`, bounds: `${first} ${last}` }[gives] };
}

/** As good for a name, an age or a key press as for a number of tries. */
export const anyCount = (rules: Rules): number => rules.attempts ?? mostGuesses(rules) + 20;

export const namesLevels = (lexicon: Lexicon, output: string): boolean =>
  levelNames.filter((name) => mentions(lexicon, output, name)).length >= 2;

/** The keys of the easy, the medium and the hard level in one list. With only two levels, the easier stands for medium. */
export function levelKeysIn(lexicon: Lexicon, list: readonly Option[]): string[] {
  const rest = list.filter(({ key, label }) => key !== "0" && !mentions(lexicon, label, "quit", "help"));
  const named = levelNames.map((name) => {
    const options = rest.filter(({ label }) => mentions(lexicon, label, name));
    return options.toSorted((a, b) => a.label.search(/\d|$/) - b.label.search(/\d|$/))[0];
  });
  const [easy, medium, hard] = new Set(named).size === 3 && named[0] && named[2] ? named : rest;
  const between = rest[rest.indexOf(easy as Option) + 1];
  const keys = hard ? [easy, medium ?? (between === hard ? easy : between), hard] : [easy, easy, medium];
  return keys.every((option) => option !== undefined) ? keys.map(({ key }) => key) : [];
}

/** What the words ask for. Empty if they say nothing that helps. */
export function suggestedAnswers(lexicon: Lexicon, output: string, choices: Choices): Answer[] {
  const { lists, yes, no, isAbout } = choices;
  const levels = namesLevels(lexicon, output) || isAbout("level");
  const lines = [
    ...(levels ? lists.flatMap((list) => spellings(levelKeysIn(lexicon, list)[1] ?? "2")) : []),
    ...(isAbout("help") ? [...no, ...yes] : [...yes, ...no]),
    ...(levels ? ["2"] : []),
    ...(isAbout("name") ? ["Sam"] : []),
    ...(isAbout("pause") ? ["", "x"] : []),
  ];
  return lines.map((line) => ({ line }));
}

export function otherAnswers(lexicon: Lexicon, rules: Rules, output: string, { lists, isAbout }: Choices): Answer[] {
  const rank = ({ label }: Option) =>
    Number(mentions(lexicon, label, "quit", "help")) - Number(mentions(lexicon, label, "play"));
  const ends = (["lowest", "highest"] as const).filter((end) => isAbout(end) && !isAbout("attempts"));
  const bounds = (...which: NonNullable<Answer["gives"]>[]) => which.map((gives) => boundAnswer(gives, rules.range));
  const plain = (lines: readonly (string | number)[]) => lines.map((line) => ({ line: String(line) }));
  const words = output.slice(-300).match(/\p{L}+/gu) ?? [];
  return [
    ...(ends.length > 1 ? bounds("bounds", "lowest") : bounds(...ends)),
    ...plain(lists.flatMap((list) => list.toSorted((a, b) => rank(a) - rank(b))).flatMap(({ key }) => spellings(key))),
    ...plain([anyCount(rules)]),
    ...bounds("lowest", "highest"),
    ...plain(["2", "Sam", "", ...lexicon.answers("yes"), "y", ...numbersIn(output).sort((a, b) => b - a)]),
    ...bounds("bounds"),
    ...plain(
      unique(words.toReversed())
        .slice(0, MOST_WORDS)
        .flatMap((word) => [word.toLowerCase(), word]),
    ),
  ];
}
