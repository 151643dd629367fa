// Names the verdict in a reply. Play has already shown which phrases go with which guesses; words say which way round they are.
import { claims } from "../lexicon/claims.ts";
import { givesNoDirection, type Side, sidesIn } from "../lexicon/direction.ts";
import { numbersIn, type Phrase, shapesOf } from "../lexicon/phrases.ts";
import { type Attempt, lastOf, type Round } from "../observe/rounds.ts";
import type { Scene } from "../observe/scene.ts";
import { once } from "../reach/remember.ts";
import type { Route } from "../reach/route.ts";
import { endingOf, groupsOf, isPlain, phrasesIn, speaks } from "./answers.ts";

export interface Verdict {
  /** All that the reply calls the guess. */
  said: (Side | "correct")[];
  /** False where that rests on play alone, so the words could be the wrong way round. */
  isRead: boolean;
  /** The guess is turned down as one outside the range would be. */
  isRefused: boolean;
}

interface Vocabulary {
  /** The one side on which each phrase was seen, or both. */
  seenOn: Map<string, Side | "both">;
  /** Phrases that sound like a verdict, but come on both sides beside the real one. */
  clues: Set<string>;
  refusals: Set<string>;
}

export const needsSide = ({ close }: Scene, { guess, round }: Attempt): boolean =>
  Math.abs(guess - round.secret.value) > close;

const vocabularyOf = once((route: Route, scene: Scene): Vocabulary => {
  const misses = groupsOf(route, scene).misses.filter(
    (each) => needsSide(scene, each) && (each.goesOn || each.number === 1),
  );
  const seenOn: Vocabulary["seenOn"] = new Map();
  for (const miss of misses)
    for (const { shape } of phrasesIn(route, miss))
      seenOn.set(shape, (seenOn.get(shape) ?? miss.side) === miss.side ? (miss.side as Side) : "both");
  const clues = new Set([...seenOn].flatMap(([shape, side]) => (side === "both" ? shape : [])));
  for (const phrases of misses.map((miss) => phrasesIn(route, miss)))
    if (phrases.every(({ shape, text }) => seenOn.get(shape) === "both" || givesNoDirection(route.lexicon, text)))
      for (const { shape } of phrases) clues.delete(shape);
  const outside = scene.outside.flatMap(({ attempts }) => attempts);
  const refusals = outside.flatMap((attempt) =>
    phrasesIn(route, attempt).filter(({ shape, text }) => {
      const isOnBothSides = outside.length > 1 && outside.every(({ reply }) => shapesOf(reply).includes(shape));
      const namesAnEnd = numbersIn(text).some(
        (number) => number !== attempt.guess && scene.span.some((end) => Math.abs(number - end) <= 1),
      );
      const isUsual =
        route.habits.verdicts.has(shape) || misses.slice(0, 2).some(({ reply }) => shapesOf(reply).includes(shape));
      return !isUsual && (isOnBothSides || namesAnEnd);
    }),
  );
  return { seenOn, clues, refusals: new Set(refusals.map(({ shape }) => shape)) };
});

export function verdictOf(route: Route, scene: Scene, attempt: Attempt): Verdict {
  const { lexicon, habits } = route;
  const { seenOn, clues, refusals } = vocabularyOf(route, scene);
  const { cheer, ofMisses } = groupsOf(route, scene);
  const all = phrasesIn(route, attempt);
  const isLast = attempt.side === "right" || (!attempt.goesOn && attempt.number > 1);
  // The end of a round has much else to say, so only the program's own hints count as hints there.
  const phrases = all.filter(
    ({ shape }) => !clues.has(shape) && !refusals.has(shape) && (!isLast || ofMisses.has(shape)),
  );
  const named = phrases.flatMap(({ text }) => sidesIn(lexicon, text, attempt.guess));
  const sideOf = ({ shape }: Phrase) =>
    (habits.verdicts.has(shape) ? habits.leanings.get(shape) : undefined) ?? seenOn.get(shape);
  const unread = phrases
    .filter(
      (phrase) => speaks(phrase) && !givesNoDirection(lexicon, phrase.text) && !claims(lexicon, phrase.text, "win"),
    )
    .map(sideOf);
  const shown = unread.includes(attempt.side as Side)
    ? [attempt.side as Side]
    : unread.filter((side) => side === "low" || side === "high");
  const sides = [...new Set(named.length > 0 ? named : shown)].sort();
  const cheers = all.some(({ shape }) => shape === cheer);
  return {
    said: [...sides, ...(cheers ? (["correct"] as const) : [])],
    isRead: named.length > 0,
    isRefused: sides.length === 0 && !cheers && all.some(({ shape }) => refusals.has(shape)),
  };
}

/** How a right guess is told that it is right: in words we know, by a phrase that only wins get, by one that might be, or not at all. */
export function praiseOf(
  route: Route,
  scene: Scene,
  round: Round,
): { kind: "read" | "own" | "doubtful"; text: string } | undefined {
  const { ofMisses, ofLosses, ofWins, losses, misses } = groupsOf(route, scene);
  const { lexicon } = route;
  const ending = endingOf(route, round).filter(speaks);
  const isEveryReply = ({ shape }: Phrase) => misses.every(({ reply }) => shapesOf(reply).includes(shape));
  const read = ending.find((phrase) => claims(lexicon, phrase.text, "win") && !isEveryReply(phrase));
  if (read) return { kind: "read", text: read.text };
  const isLastAttempt = lastOf(round)?.number === scene.limit;
  const fresh = ending.filter(
    ({ shape }) =>
      !ofMisses.has(shape) &&
      !shapesOf(route.prompt).includes(shape) &&
      !vocabularyOf(route, scene).refusals.has(shape),
  );
  const isSad = ({ text }: Phrase) =>
    claims(lexicon, text, "miss") || (claims(lexicon, text, "loss") && fresh.length === 1);
  const isAside = ({ text }: Phrase) =>
    lexicon
      .termsOf(text)
      .some((term) => (["score", "left", "again"] as const).some((meaning) => term.means.has(meaning)));
  const candidates = fresh[0] && isSad(fresh[0]) ? [] : fresh.filter((phrase) => !isAside(phrase));
  const own = candidates.find(({ shape }) => !ofLosses.has(shape));
  if (own)
    return {
      kind: losses.length > 0 || scene.open.length === 0 || !isPlain(route, own) ? "own" : "doubtful",
      text: own.text,
    };
  const shared = groupsOf(route, scene).cheer
    ? undefined
    : candidates.find((phrase) => !isPlain(route, phrase) && ofWins.has(phrase.shape));
  const hasOwnElsewhere = [...ofWins].some((shape) => !ofLosses.has(shape));
  return shared && !(isLastAttempt && hasOwnElsewhere) ? { kind: "doubtful", text: shared.text } : undefined;
}

/** The rounds that the program took for wins. */
export const wonRounds = once((route: Route, scene: Scene): readonly Round[] =>
  groupsOf(route, scene).wins.filter((round) => {
    const last = lastOf(round) as Attempt;
    const endsInSilence =
      !last.goesOn &&
      last.number !== scene.limit &&
      scene.open.length > 0 &&
      verdictOf(route, scene, last).said.length === 0;
    return endsInSilence || praiseOf(route, scene, round) !== undefined;
  }),
);
