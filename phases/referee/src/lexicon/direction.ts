// Reads which way a phrase points. "Your guess is higher" and "the number is higher" are opposites, so subject and
// direction are read together. A wrong reading fails a right program, so whatever is doubtful is left unread.
import { clausesOf } from "./claims.ts";
import { isDigits, isKnown, type Lexicon, means, rememberingFor, type Term } from "./lexicon.ts";
import { hasWords } from "./phrases.ts";

/** Where a guess lies, seen from the secret. */
export type Side = "low" | "high";

export const sides = ["low", "high"] as const;
export const opposite = (side: Side): Side => (side === "low" ? "high" : "low");

/** What a comparison speaks of. Advice is about the secret too: it says where that lies. */
type Party = "guess" | "secret" | "either";

const points = (term: Term | undefined): boolean => means(term, "low", "high", "greater", "less", "big", "small");
const mayPoint = (term: Term): boolean => points(term) || means(term, "loose", "lowest", "highest");
const isObject = (term: Term | undefined): boolean => means(term, "thanGuess", "thanSecret");
const names = (term: Term): boolean => means(term, "guess", "secret", "either", "advice") && !means(term, "number");
const fitsHint = (term: Term): boolean =>
  isDigits(term) || isObject(term) || names(term) || means(term, "plain", "number", "aside", "loose", "miss", "close");

/** Whether a phrase surely points neither way. One that `sidesIn` leaves unread may still be a hint. */
export const givesNoDirection = rememberingFor(
  (lexicon, text): boolean =>
    !/[\ufffd<>+^↑↓⬆⬇▲▼🔼🔽📈📉👆👇]/u.test(text) &&
    lexicon.termsOf(text).every((term) => isKnown(term) && !mayPoint(term)),
);

/** The sides that a phrase gives. More than one means that it contradicts itself. */
export function sidesIn(lexicon: Lexicon, text: string, guess: number): readonly Side[] {
  const terms = lexicon.termsOf(text);
  return terms.some(({ value }) => value === guess) ? sidesOf(terms, guess) : sidesForAnyGuess(lexicon, text);
}

const sidesForAnyGuess = rememberingFor((lexicon, text) => sidesOf(lexicon.termsOf(text), Number.NaN));

function sidesOf(all: readonly Term[], guess: number): Side[] {
  const terms = all.filter(stands);
  const [first, last] = [terms.findIndex(points), terms.findLastIndex(points)];
  if (first < 0 || terms.slice(first, last).some((term) => means(term, "or") || term.text === "/")) return [];
  const found = clausesOf(terms).flatMap((clause) => {
    const places = clause.flatMap((term, at) => (points(term) ? at : []));
    return places.flatMap((at, nth) => {
      const [before, after] = [clause.slice((places[nth - 1] ?? -1) + 1, at), clause.slice(at + 1, places[nth + 1])];
      // In "high try lower", the advice is the next word's.
      const advice = nth < places.length - 1 ? after.findLastIndex((term) => means(term, "advice")) : -1;
      return sideOf(clause[at] as Term, before, advice < 0 ? after : after.slice(0, advice), guess) ?? [];
    });
  });
  return [...new Set(found)];
}

/** Not so the "low" of "Low: 41", the "more" of "more higher", or either word of "less high". */
function stands(term: Term, at: number, all: readonly Term[]): boolean {
  const isLabel = /^[:=]$/.test(all[at + 1]?.text ?? "") && isDigits(all[at + 2]);
  const isGraded = means(term, "big", "small") && means(all[at - 1], "loose") && means(all[at - 1], "greater", "less");
  return (
    !means(term, "greater", "less", "big", "small") ||
    !(isLabel || isGraded || (means(term, "loose") && points(all[at + 1])))
  );
}

function sideOf(word: Term, before: Term[], after: Term[], guess: number): Side | undefined {
  const isDenied = before.slice(-2).some((term) => means(term, "not")) && !means(before.at(-1), "win", "miss");
  if (isDenied) return undefined;
  if (means(word, "low", "high")) return means(word, "low") ? "low" : "high";
  if (isOfSomethingElse(word, before, after)) return undefined;
  const objectAt = before.findIndex(isObject);
  const object = objectAt < 0 ? objectAfter(word, after) : before.slice(objectAt);
  // "It is less than 50" is a clue, and a verdict only if 50 was the guess.
  const compared = object.slice(0, 4).find(isDigits);
  const other = compared?.value === guess ? "guess" : partyCompared(object);
  if (compared && compared.value !== guess) return undefined;
  const subject = subjectOf(objectAt < 0 ? before : before.slice(0, objectAt), after, object, guess);
  const said: Side = means(word, "greater", "big") ? "high" : "low";
  if (other && other !== "either") return other === subject ? undefined : other === "secret" ? said : opposite(said);
  if (subject === "secret") return opposite(said);
  // In "your guess is wrong higher" a new sentence has begun unmarked.
  const link = before.slice(before.findLastIndex(names) + 1);
  const isLinked = object.length > 0 || link.every((term) => isKnown(term) && !means(term, "miss"));
  if (subject === "guess") return isLinked ? said : undefined;
  if (subject || other || ![...before, ...after.slice(0, 1)].every(isKnown)) return undefined;
  if (object.length > 0) return object.some((term) => means(term, "number")) ? said : undefined;
  return means(word, "big", "small") ? said : opposite(said);
}

/** As in "a higher score", "3 more" and "chin up". A bare "over" may speak of either number. */
function isOfSomethingElse(word: Term, before: Term[], [next]: Term[]): boolean {
  if ([before.at(-1), next].some((term) => means(term, "score", "time", "level"))) return true;
  if (means(next, "not") || (means(next, "attempts") && !means(next, "guess", "advice", "number"))) return true;
  if (!means(word, "loose")) return false;
  const isCompared = isDigits(next) || means(next, "than", "guess", "secret", "number", "advice", "miss");
  if (!next && means(word, "than") && before.every((term) => means(term, "plain", "loose"))) return true;
  if (!next) return !before.every(fitsHint) || (before.some(isDigits) && !before.some(isObject));
  return !isObject(next) && !(before.every(fitsHint) && (isCompared || means(word, "than")));
}

/** What follows "than", or stands for it. */
function objectAfter(word: Term, after: Term[]): Term[] {
  if (means(word, "than")) return means(after[0], "miss") ? [] : after;
  const at = after.slice(0, 3).findIndex((term) => means(term, "than") || isObject(term));
  return at >= 0 ? after.slice(at) : after.length <= 2 && isDigits(after.at(-1)) ? after : [];
}

function partyOf(term: Term): Party {
  const [isGuess, isSecret] = [means(term, "guess", "thanGuess"), means(term, "secret", "thanSecret", "advice")];
  return isGuess === isSecret ? "either" : isGuess ? "guess" : "secret";
}

function partyCompared(object: Term[]): Party | undefined {
  const parties = object
    .filter((term) => isObject(term) || (names(term) && means(term, "guess", "secret", "either")))
    .map(partyOf);
  return parties.find((party) => party !== "either") ?? parties[0];
}

/** Some languages end on the verb, which then says whether this is advice. */
function subjectOf(before: Term[], after: Term[], object: Term[], guess: number): Party | undefined {
  const verb = after.slice(-1).find((term) => names(term) && !means(term, "attempts") && !object.includes(term));
  const isNewSentence = after.length === 1 || before.some((term) => means(term, "miss"));
  const term = isNewSentence && means(verb, "advice") ? verb : (before.findLast(names) ?? verb);
  // "Make your guess higher" is advice, and "I think your guess is higher" is not.
  const lead = term && before[before.indexOf(term) - 1];
  const mayAdvise = means(lead, "advice") && !means(lead, "attempts");
  if (term) return mayAdvise && means(term, "guess") ? "either" : partyOf(term);
  const at = before.findIndex((each) => isDigits(each) && each.value === guess);
  return at < 0 ? undefined : before.slice(at + 1).some(({ text }) => hasWords(text)) ? "guess" : "either";
}
