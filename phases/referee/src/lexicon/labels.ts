// Reads what the words beside each number of a phrase say that it counts.
import { type Lexicon, means, type Term } from "./lexicon.ts";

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
const isDigits = (term: Term | undefined): boolean => /\d/.test(term?.text ?? "");

/** The numbers of a phrase, in order. A row of hearts is a count of the attempts left. */
export function figuresIn(lexicon: Lexicon, text: string): Figure[] {
  const terms = lexicon.termsOf(text);
  const figures: Figure[] = [];
  let from = 0;
  for (const [at, term] of terms.entries()) {
    if (term.value === undefined) continue;
    const units = unitsAfter(terms, at);
    const before = terms.slice(from, at);
    const heading = terms.slice(0, at).filter((each, place) => isUnit(each) && !isDigits(terms[place - 1]));
    const label =
      labelOf(units.length > 0 ? [...units, ...before.filter(qualifies)] : [term, ...before]) ??
      (namesSecret(before) ? "secret" : labelOf(heading.filter((each) => means(each, "score", "total"))));
    figures.push({ value: term.value, label, isInWords: !isDigits(term) });
    if (isDigits(term)) from = at + 1 + units.length;
  }
  const lives = [...(text.match(hearts)?.[0] ?? "").replaceAll(" ", "")].length;
  return lives > 0 && figures.length === 0 ? [{ value: lives, label: "left", isInWords: true }] : figures;
}

const qualifies = (term: Term): boolean => means(term, "left", "total", "otherScore");

/** As in "3 tries left" and "3rd try". In "Used: 1 Left: 6" the word belongs to the number after it. */
function unitsAfter(terms: readonly Term[], at: number): Term[] {
  const rest = terms.slice(at + 1, at + 5);
  const end = rest.findIndex((term) => isDigits(term) || /^[^\p{L}(]$/u.test(term.text));
  const words = end < 0 ? rest : rest.slice(0, end);
  const isNextLabel = /^[:=]$/.test(rest[end]?.text ?? "") && isDigits(terms[at + end + 2]);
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
  return at >= 0 && between.length <= 1 && between.every((term) => means(term, "plain", "number"));
}
