// Reads a question that is answered with yes or no, and the keys that stand for the two.
import { guessWord } from "./text.ts";

export interface YesNo {
  kind: "yes-no";
  /** What to type to go on playing, also where the question is about leaving. */
  yes: string;
  no: string;
  /** False for a question that may mean either another game or another guess. */
  offersNewGame: boolean;
  /** Such as the offer of a hint: the game goes on whatever the answer. */
  isOptional: boolean;
  /** It asks whether to carry on or give up, which may come in the middle of a game. */
  isAboutGoingOn: boolean;
}

const newGame =
  /\b(?:play(?:ing)? (?:again|another|more|once more)|(?:another|new|one more|next) (?:game|round|go)|replay|restart|rematch|start (?:over|again)|go again)\b|(?:لعب|جوله).*(?:اخري|مجددا|جديد|ثاني)/;
const knownPair =
  /(?<![\p{L}\d])['"]?(y|yes|j|ja|s|si|sí|sim|o|oui|д|да|نعم|1)['"]? *(?:\/|\||or|او|или) *['"]?(n|no|nein|non|não|н|нет|لا|0)(?![\p{L}\d])/u;
/** In any language, "(e/h)" gives the key for yes first. Not so "(e/h)" for easy and hard, or "(n/y)". */
const bracketedPair = /^(?!.*\b(?:easy|level|difficulty|mode)\b).*[[(](?!n)(\p{L}) *\/ *(\p{L})[\])]\W*$/u;
const reversedPair = /\bno? *\/ *y(?:es)?\b/;
const yesWord = "(?:yes|play again|continue)";
const noWord = "(?:no|quit|exit|stop)";
const keyBefore = (word: string) =>
  new RegExp(`(?<![\\w'])['"]?(\\w|yes|no)\\b['")\\]]? *(?:for|=|-|:|\\.|to)? *${word}\\b`);
const keyAfter = (word: string) => new RegExp(`\\b${word} *[[(=:] *(\\w)\\b`);
const keyPatterns = [keyBefore, keyAfter].map((key) => [key(yesWord), key(noWord)] as const);

/** `line` is the last line with words, `sentence` its last sentence, and `lines` all that was printed. */
export function readYesNo(line: string, sentence: string, lines: readonly string[]): YesNo | undefined {
  const listsYesAndNo = lines.slice(-3).filter((each) => /^\W*\w\W+(?:yes|no)\W*$/.test(each)).length === 2;
  const context = lines.slice(listsYesAndNo ? -4 : -2).join(" ");
  const pair = (knownPair.exec(line) ?? bracketedPair.exec(line))?.slice(1);
  const named = namedKeysIn(context);
  const offersNewGame = newGame.test(named || pair ? context : sentence);
  const isQuestion =
    /\b(?:do you|would you|want to|wanna|are you ready|shall we|ready)\b.*\?\W*$|هل /.test(sentence) &&
    !/\b(?:what|which|how)\b/.test(sentence);
  const isOffer = offersNewGame && !guessWord.test(sentence) && /[?؟:>)\]]\s*$|\b(?:type|enter|press)\b/.test(line);
  if (!pair && !named && !isQuestion && !isOffer && !reversedPair.test(line)) return undefined;
  const [yes = /\byes\b/.test(line) ? "yes" : "y", no = /\bno\b|\byes\b/.test(line) ? "no" : "n"] = pair ?? named ?? [];
  const isAboutLeaving = !named && !offersNewGame && /\b(?:quit|exit|give up|stop)\b/.test(sentence);
  const isOptional = /\b(?:hint|rules|instructions|help|custom|save)\b/.test(sentence) && !offersNewGame;
  const isAboutGoingOn = isAboutLeaving || /\b(?:continue|keep|go on|carry on)\b/.test(sentence);
  const keys = isAboutLeaving ? { yes: no, no: yes } : { yes, no };
  return { kind: "yes-no", ...keys, offersNewGame, isOptional, isAboutGoingOn };
}

/** As in "1 for yes, 0 for no" and "yes = 1, no = 0". */
function namedKeysIn(text: string): string[] | undefined {
  const readings = keyPatterns.map((patterns) => patterns.flatMap((pattern) => pattern.exec(text)?.[1] ?? []));
  return readings.find(([yes, no]) => no !== undefined && yes !== no);
}
