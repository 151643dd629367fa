// Reads what a question offers. Its words only put the answers in order: play shows which one works.
import { mentions } from "../lexicon/claims.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Meaning } from "../lexicon/meanings.ts";
import { hasWords, linesOf, phrasesOf } from "../lexicon/phrases.ts";

export interface Option {
  key: string;
  label: string;
}

export interface Choices {
  /** The ways in which it may want its answer: by digit, by letter, by a listed word. Each is in the order shown. */
  lists: Option[][];
  /** What to type to play on and to stop, where the words name both. */
  yes: string[];
  no: string[];
  /** Whether the words of the question itself, not those above it, have one of these meanings. */
  isAbout(...meanings: Meaning[]): boolean;
}

const MOST_LINES = 14;
const word = "[\\p{L}\\p{M}]+";
const digitKey = /(?<![\w.,:]|\d *[-–~] *)\d(?!\d|[.,]\d| *(?:[-–~]|\.\.|\p{L}{1,3}) *\d\d)/gu;
const letterKey =
  /(?<=[[(<'"/])\p{L}(?=[\])>'"/])|(?<![\p{L}\d'’.])\p{L}(?= *[)\]=]|[.:] *\p{L}{2}| +- |\/)|(?<![\p{L}\d'’])[B-HJ-Z](?= )/gu;

export const unique = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

/** A program may also wait in silence, after a line that asks nothing. */
export const isQuestion = (lexicon: Lexicon, line: string): boolean =>
  /[?:؟？：)\]>]\s*$/.test(line) || mentions(lexicon, line, "again", "pause", "quit");

export function readChoices(lexicon: Lexicon, output: string): Choices {
  const lines = linesOf(output.replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16))).slice(-MOST_LINES);
  const text = lines.join("\n");
  const asking = lines.slice(Math.max(lines.findLastIndex(hasWords), 0)).join("\n");
  const sentence = phrasesOf(asking)
    .map((phrase) => phrase.text)
    .filter((each, at, all) => at >= all.findLastIndex((other) => /\p{L}{4}|[^\p{ASCII}]/u.test(other)) && each)
    .join("\n");
  const isAbout = (...meanings: Meaning[]) => mentions(lexicon, sentence, ...meanings);
  const lists = [
    ...digitLists(lexicon, text),
    labelled(lexicon, text, [...text.matchAll(letterKey)]),
    listedWords(lexicon, lines).map((key) => ({ key, label: key })),
  ].filter((list) => list.length > 0);
  return { lists, isAbout, ...yesAndNo(lexicon, lists, isAbout) };
}

/** Digits are keys where they count up from 1, or pair 1 with 0. Numbered rules may stand above the menu. */
function digitLists(lexicon: Lexicon, text: string): Option[][] {
  const digits = [...text.matchAll(digitKey)];
  const runs: RegExpExecArray[][] = [];
  for (const digit of digits) {
    const run = runs.at(-1) ?? [];
    const isNew = digit[0] !== "0" && run.every(([key]) => key !== digit[0]);
    // A menu's lines may have changed places.
    const sign = text[digit.index + 1] ?? "";
    const isLikeFirst =
      run[0] && text[digit.index - 1] === "\n" && /[.)]/.test(sign) && sign === text[run[0].index + 1];
    if (digit[0] === "1") runs.push([digit]);
    else if (isNew && (digit[0] === String(run.length + 1) || isLikeFirst)) run.push(digit);
  }
  const zero = digits.findLast(([digit]) => digit === "0");
  const longer = runs.filter((run) => run.length > 1);
  const keys = (longer.length > 0 ? longer : runs.slice(-1)).map((run) =>
    [...run, ...(zero ? [zero] : [])].sort((a, b) => a.index - b.index),
  );
  const lists = keys.filter((run) => run.length > 1).map((run) => labelled(lexicon, text, run));
  const named = (list: Option[]) =>
    list.filter(({ label }) => mentions(lexicon, label, "easy", "medium", "hard", "quit", "yes", "no")).length;
  return lists
    .reverse()
    .sort((a, b) => named(b) - named(a))
    .slice(0, 1);
}

/** A label follows its key, as in "1. Easy" and "(e)asy", or leads it, as in "Easy (1)". */
function labelled(lexicon: Lexicon, text: string, keys: readonly RegExpExecArray[]): Option[] {
  const after = keys.map(({ index, 0: key }, at) => {
    const [rest = ""] = text.slice(index + 1, keys[at + 1]?.index).split("\n");
    return /^[\])]\p{Ll}{2}/u.test(rest) ? `${key}${rest.slice(1)} ${rest}` : rest;
  });
  const before = keys.map(({ index }, at) => text.slice(keys[at - 1]?.index, index).replace(/^[\s\S]*\n/, ""));
  const named = (labels: string[]) =>
    labels.filter((label) => mentions(lexicon, label, "easy", "medium", "hard", "yes", "no")).length;
  const labels = named(before) > named(after) ? before : after;
  const options = keys.map(([key], at) => ({ key, label: labels[at] ?? "" }));
  return options.filter(({ key }, at) => options.findIndex((other) => other.key === key) === at);
}

/** Words in quotes, beside a slash or an "or", in a list, or known as a level or an answer. */
function listedWords(lexicon: Lexicon, lines: readonly string[]): string[] {
  const found = lines.flatMap((line, at) => {
    const words = [...line.matchAll(new RegExp(word, "gu"))];
    const isOr = (place: number) => mentions(lexicon, words[place]?.[0] ?? "", "or");
    const isNear = at >= lines.length - 3;
    return words.flatMap(({ index, 0: each }, place) => {
      const [before, after] = [line.slice(0, index), line.slice(index + each.length)];
      const isQuoted = /(?:^|[^\p{L}])['"‘“«[<]$/u.test(before) && /^['"’”»\]>]/.test(after);
      const isListed = /[/|] *$/.test(before) || /^ *[/|]/.test(after) || isOr(place - 1) || isOr(place + 1);
      const isInSeries = /[(:,] *$/.test(before) && /^ *[,)?]/.test(after);
      const isLevel = mentions(lexicon, each, "easy", "medium", "hard");
      return isQuoted || isLevel || (isNear && (isListed || isInSeries)) ? each : [];
    });
  });
  return unique(found);
}

function yesAndNo(lexicon: Lexicon, lists: Option[][], isAbout: Choices["isAbout"]): Pick<Choices, "yes" | "no"> {
  const pick = (list: Option[], text: (option: Option) => string, ...meanings: Meaning[]) =>
    list.find((option) => mentions(lexicon, text(option), ...meanings));
  const firstWords = ({ label }: Option) => label.match(new RegExp(word, "gu"))?.slice(0, 2).join(" ") ?? "";
  const readings = [
    ...[({ key }: Option) => key, firstWords].flatMap((text) =>
      lists.map((list) => ({ yes: pick(list, text, "yes"), no: pick(list, text, "no"), isAnswer: true })),
    ),
    ...lists.map((list) => ({
      yes: pick(list, ({ label }) => label, "again") ?? pick(list, ({ label }) => label, "play"),
      no: pick(list, ({ label }) => label, "quit"),
      isAnswer: false,
    })),
  ];
  const { yes, no, isAnswer } = readings.find((each) => each.yes && each.no && each.yes !== each.no) ?? {};
  if (!yes || !no) return { yes: [], no: [] };
  const isAboutLeaving = isAnswer && isAbout("quit") && !isAbout("again", "play");
  const [on, off] = isAboutLeaving ? [no, yes] : [yes, no];
  return { yes: spellings(on.key), no: spellings(off.key) };
}

/** A person types a key as it is shown, or in lower case, and may shorten a word to its first letter. */
export function spellings(key: string): string[] {
  const [initial = ""] = key;
  return unique([key.toLowerCase(), key, initial.toLowerCase(), initial]);
}
