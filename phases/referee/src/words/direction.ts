// Reads which way a reply points. "Your guess is higher" and "the number is higher" are opposites, so subject and
// direction are read together.

import { withoutCountdowns } from "./attempts.ts";
import { remembering } from "./remembering.ts";
import { normalise } from "./text.ts";

/** Where the guess lies, seen from the secret. */
export type Side = "low" | "high";

const opposite = (side: Side): Side => (side === "low" ? "high" : "low");

const outright: readonly [RegExp, Side][] = [
  [/(?:\bnot|n't) +(?:quite +)?(?:high|big|large) enough|\bunder(?:shot|estimat)/, "low"],
  [/(?:\bnot|n't) +(?:quite +)?(?:low|small) enough|\bover(?:shot|estimat)|\bwent over\b/, "high"],
  [/\bto+[ _-]?(?:low|small)\b|\btoo+ (?:little|less|tiny|short|lower|smaller)\b/, "low"],
  [/\bto+[ _-]?(?:high|big|large)\b|\btoo+ (?:great|much|huge|higher|bigger)\b(?! time)/, "high"],
];

const comparative =
  /\b(?:(higher|greater|bigger|larger|increase|raise|upwards?)|lower|smaller|lesser|decrease|reduce|downwards?)\b/;
/** These also mean other things ("game over", "one more try"), so they count only in a few set phrases. */
const looseComparative = /\b(?:(more|above|over|up)|less|below|under|down)\b/;

const secretNoun =
  "(?:secret|answer|target|correct|right|actual|hidden|random|magic|mystery|chosen|real|winning|generated)";
const aboutNextGuess =
  /\b(?:go|try|aim|make|think|needs?|should|must|ha(?:s|ve) to|looking for|searching|trying to|to (?:guess|find))\b|^\W*(?:please +)?(?:guess(?! +(?:is|was|\d))|pick|enter|choose|type|move)\b/;
const aboutGuess =
  /\byour +(?:guess|number|answer|input|choice|pick|value|entry)|\byou(?:'re|'ve| are| were| went| have| guessed| entered| typed| picked| chose| aimed)\b|\b(?:entered|guessed|given|input) +(?:number|value)|\bnumber +(?:entered|guessed)|\bth(?:at|is)(?:'s| is| was| number| guess)|(?<!(?:correct|right) )\bguess +(?:\d+ +)?(?:is|was)\b|^\W*(?:the number +)?-?\d+ +(?:is|was)\b/;
const aboutSecret = new RegExp(`\\b(?:my|mine|it's|it is|number|${secretNoun})\\b`);
const thanSecret = new RegExp(
  `^ *(?:number +)?(?:than +)?(?:my|mine|what i|expected|needed|required|it (?:should|needs|must|has to)|(?:the +)?${secretNoun}|the (?:number|one)(?! you))\\b`,
);

/** The sides that a reply gives. More than one means that it contradicts itself. */
export const sidesIn = remembering((text): readonly Side[] =>
  sidesBy(text, (clause) => english(clause) ?? arabic(clause)),
);

/** Keeps to "too low" and its like. */
export const outrightSidesIn = remembering((text): readonly Side[] => sidesBy(text, () => undefined));

function sidesBy(text: string, readOtherWords: (clause: string) => Side | undefined): Side[] {
  const sides = clausesOf(text).flatMap((clause) => {
    const plain = outright.filter(([pattern]) => pattern.test(clause)).map(([, side]) => side);
    return plain.length > 0 ? plain : (readOtherWords(clause) ?? []);
  });
  return [...new Set(sides)].sort();
}

/** "The number is greater than 50" is a hint, and a verdict only if 50 was the guess. */
export function withoutOtherComparisons(text: string, guess: number): string {
  return normalise(text).replace(/\b(?:[a-z]+ +than|above|below) +(\d+)\b/g, (comparison, number: string) =>
    Number(number) === guess ? comparison : "",
  );
}

function clausesOf(text: string): string[] {
  // "I will say if you are too low or too high" is a rule, not a reply.
  const namesBothWays =
    /\b(?:low|high|small|big|up|down)\w*,? *(?:or|\/) *(?:too +)?(?:low|high|small|big|large|up|down)|\b(?:if|whether|neither)\b.*\btoo\b| او /;
  return withoutCountdowns(text)
    .replace(/\blow\w*(?: \w+)? *[:=] *\d+\W+high\w*(?: \w+)? *[:=] *\d+/g, " ")
    .replace(/, *(\d+) *,|\((\d+)\)/g, " $1$2 ")
    .split(/[.!?\n\r؟]+/)
    .filter((sentence) => !namesBothWays.test(sentence))
    .flatMap((sentence) => sentence.split(/[,;:()[\]|،؛—–]| -+ | but | so /))
    .map((clause) => clause.replace(/ +/g, " ").slice(0, 200));
}

function english(clause: string): Side | undefined {
  if (
    /\b(?:score|bound|limit|level|difficulty|record|five|gap|distance|half|digit)s?\b|\byour points\b|\bthan \d (?:attempts|tries|guesses)/.test(
      clause,
    )
  )
    return undefined;
  const match = comparative.exec(clause) ?? looseMatch(clause);
  if (!match) return plainAdjective(clause);
  const said: Side = match[1] ? "high" : "low";
  const before = clause.slice(0, match.index);
  const after = clause.slice(match.index + match[0].length);
  const describesGuess = !aboutNextGuess.test(before) && (aboutGuess.test(before) || thanSecret.test(after));
  return describesGuess ? said : opposite(said);
}

function looseMatch(clause: string): RegExpExecArray | null {
  const match = looseComparative.exec(clause);
  if (!match || /\b(?:attempts?|tries|guesses|chances?|time|game|round|seconds?|once|away|off|within)\b/.test(clause))
    return null;
  const before = clause.slice(0, match.index);
  const after = clause.slice(match.index + match[0].length);
  const endsClause = /^[^a-z]*(?:please|a (?:bit|little)|that|it)?[^a-z]*$/.test(after);
  const standsAlone =
    /^[^a-z]*(?:(?:a )?(?:bit|little|lot) |much |way )?$/.test(before) && /^(?:more|less|up|down)$/.test(match[0]);
  const hasSubject =
    /\b(?:is|was|'s|'re|are|guessed) (?:\w+ ){0,2}$/.test(before) &&
    (aboutGuess.test(before) || aboutSecret.test(before));
  const isAdvice =
    /\b(?:go|aim|guess|try|move|need) (?:a bit |a little |something )?$/.test(before) && !/\byour guess $/.test(before);
  const compares =
    /^ than\b/.test(after) ||
    (/\b(?:number|something) $/.test(before) && /^ \d+\W*$/.test(after)) ||
    thanSecret.test(after) ||
    (hasSubject && /^ your\b/.test(after));
  return compares || (endsClause && (standsAlone || hasSubject || isAdvice)) ? match : null;
}

function plainAdjective(clause: string): Side | undefined {
  const match = /\b(?:(high)|low)\b|(?<=\b(?:is|was|'s|very|bit|think|go|aim) )(?:(big|large)|small)\b/.exec(clause);
  if (!match || /\b(?:my|secret|running)\b/.test(clause.slice(0, match.index))) return undefined;
  const said: Side = match[1] || match[2] ? "high" : "low";
  return aboutNextGuess.test(clause.slice(0, match.index)) ? opposite(said) : said;
}

function arabic(clause: string): Side | undefined {
  const match = /(اكبر|اعلي|اكثر|فوق|ارفع|(?<!\S)زو?د(?!\S))|اصغر|اقل|ادني|تحت|اخفض|انقص|قلل/.exec(clause);
  if (!match) {
    if (/منخفض|صغير|قليل(?!ا)/.test(clause)) return "low";
    return /مرتفع|كبير|(?<!\S)عال/.test(clause) ? "high" : undefined;
  }
  if (/محاول/.test(clause.slice(0, match.index + 14)) || /نتيج|نقاط|مستوي|نصف/.test(clause)) return undefined;
  const said: Side = match[1] ? "high" : "low";
  const before = clause.slice(0, match.index);
  const isAdvice = /(?<!\S)(?:جرب|حاول|خمن|اختر|ادخل|يجب)(?!\S)/.test(before);
  const namesGuess = /تخمين|رقمك|اجابتك|ادخلت|اخترت(?!ه انا)|خمنت|المدخل|هذا|^\s*\d/.test(before);
  const thanTheSecret =
    /من (?:ال(?:رقم|عدد)(?! (?:المدخل|الذي (?:ادخلت|اخترت|كتبت|خمنت)))|رقمي|المطلوب|اللازم)|مما يجب/.test(
      clause.slice(match.index),
    );
  return !isAdvice && (namesGuess || thanTheSecret) ? said : opposite(said);
}
