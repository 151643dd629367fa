// Reads what the words beside each number of a phrase say that it counts.
import { isDigits, type Lexicon, means, type Term } from "./lexicon.ts";
import { hasWords } from "./phrases.ts";

export type Label = "secret" | "attempts" | "left" | "score" | "total" | "otherScore" | "time";

export interface Figure {
  value: number;
  label?: Label;
  /** "One" is also just a word, so a count in words proves less than one in digits. */
  isInWords: boolean;
}

const hearts = /(?:[♥❤💖💚💙💛] ?)+/gu;
const isUnit = (term: Term | undefined): boolean =>
  means(term, "attempts", "left", "score", "total", "otherScore", "time");
/** Whether the term at a place is the 7 of "3 of 7" or "3/7". */
const isWhole = (terms: readonly Term[], at: number): boolean =>
  isDigits(terms[at - 2]) && isDigits(terms[at]) && (terms[at - 1]?.text === "/" || means(terms[at - 1], "outOf"));

/** The numbers of a phrase, in order. A row of hearts is a count of the attempts left. */
export function figuresIn(lexicon: Lexicon, text: string): Figure[] {
  const terms = lexicon.termsOf(text);
  const figures: Figure[] = [];
  let from = 0;
  for (const [at, term] of terms.entries()) {
    if (term.value === undefined) continue;
    if (isWhole(terms, at)) {
      figures.push({ value: term.value, isInWords: false });
      continue;
    }
    const end = isWhole(terms, at + 2) ? at + 2 : at;
    const units = unitsAfter(terms, at, end);
    const before = terms.slice(from, at);
    const heading = terms.slice(0, at).filter((each, place) => isUnit(each) && !isDigits(terms[place - 1]));
    const own = isUnit(term) ? [term, ...units] : units;
    const label =
      labelOf(own.length > 0 ? [...own, ...before.filter(qualifies)] : []) ??
      (isDigits(term) || at === terms.length - 1 ? labelBefore(before, heading) : undefined);
    figures.push({ value: term.value, label, isInWords: !isDigits(term) });
    if (isDigits(term)) from = end + 1 + units.length;
  }
  const lives = [...(text.match(hearts)?.[0] ?? "").replaceAll(" ", "")].length;
  return lives > 0 && figures.length === 0 ? [{ value: lives, label: "left", isInWords: true }] : figures;
}

function labelBefore(before: readonly Term[], heading: readonly Term[]): Label | undefined {
  if (namesSecret(before)) return "secret";
  // "Guess a number from 1" and "Max attempts: 7" count nothing that has happened.
  const unit = before.findLastIndex(isUnit);
  const isRange = before.slice(unit + 2).some((term) => means(term, "number", "than"));
  if (isRange || before.slice(Math.max(unit - 1, 0)).some((term) => means(term, "highest"))) return undefined;
  return labelOf(before) ?? labelOf(heading.filter((term) => means(term, "score", "total")));
}

const qualifies = (term: Term): boolean => means(term, "left", "total", "otherScore");

/** As in "3 tries left" and "3rd try". In "Used: 1 Left: 6" the word belongs to the number after it. */
function unitsAfter(terms: readonly Term[], at: number, last: number): Term[] {
  const rest = terms.slice(last + 1, last + 5);
  const end = rest.findIndex((term) => isDigits(term) || (term.text !== "(" && !hasWords(term.text)));
  const words = end < 0 ? rest : rest.slice(0, end);
  const isNextLabel = /^[:=]$/.test(rest[end]?.text ?? "") && isDigits(terms[last + end + 2]);
  const isLabelled = /^[:=]$/.test(terms[at - 1]?.text ?? "");
  const first = words.findIndex(isUnit);
  if (first < 0 || first > 1 || (isNextLabel && isLabelled)) return [];
  return words.filter((term, place) => place === first || qualifies(term));
}

function labelOf(terms: readonly Term[]): Label | undefined {
  const has = (meaning: Exclude<Label, "secret">) => terms.some((term) => means(term, meaning));
  const unit = terms.findLast((term) => means(term, "attempts", "score", "time"));
  if (has("otherScore")) return "otherScore";
  if (means(unit, "time")) return "time";
  if (means(unit, "score")) return has("total") ? "total" : "score";
  if (has("left")) return "left";
  return unit ? "attempts" : undefined;
}

/** "The number was 73" and "Secret: 73", but not "the number is above 40". */
function namesSecret(before: readonly Term[]): boolean {
  const words = before.filter(({ text }) => !/^[:=.|>-]$/.test(text));
  const at = words.findLastIndex((term) => means(term, "secret"));
  const between = words.slice(at + 1);
  return (
    at >= 0 &&
    !isUnit(before[before.indexOf(words[at] as Term) - 1]) &&
    between.length <= 1 &&
    between.every((term) => means(term, "plain", "number"))
  );
}
