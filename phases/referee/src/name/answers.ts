// What a program says to one guess, and the groups into which play sorts its phrases.
import { claims } from "../lexicon/claims.ts";
import { hasWords, linesOf, type Phrase, phrasesOf, promptOf, remembering, shapesOf } from "../lexicon/phrases.ts";
import { limitIn } from "../observe/grid.ts";
import { type Attempt, lastOf, type Round } from "../observe/rounds.ts";
import type { Scene } from "../observe/scene.ts";
import { isQuestion } from "../reach/choices.ts";
import { openingPlace } from "../reach/player.ts";
import { once, remembered } from "../reach/remember.ts";
import type { Route } from "../reach/route.ts";

/** The reply less the prompt that follows it. */
export function withoutPrompt({ prompt }: Route, reply: string): string {
  const [asked = "", last = ""] = [linesOf(prompt).at(-1), linesOf(reply).at(-1)];
  if (asked.trim() === "") return reply;
  if (`${shapesOf(last)}` !== `${shapesOf(asked)}`)
    return reply.endsWith(asked) ? reply.slice(0, -asked.length) : reply;
  const startsWithBlankLine = /(?:^|\n)\n$/.test(prompt.slice(0, prompt.lastIndexOf(asked)));
  const answer = reply.slice(0, reply.lastIndexOf(last));
  return startsWithBlankLine ? answer.replace(/\n\n$/, "\n") : answer;
}

const answersOf = remembered((route: Route) => remembering((reply) => phrasesOf(withoutPrompt(route, reply))));

/** The phrases that answer a guess. At the end of a round, a question or a menu that comes back is not among them. */
export const phrasesIn = once((route: Route, { reply, goesOn, round }: Attempt): readonly Phrase[] => {
  const phrases = answersOf(route)(reply);
  if (goesOn) return phrases;
  const { session, offerTurn } = round.game;
  const asked = session.turns.slice(offerTurn ?? session.turns.length, -1).map(({ output }) => promptOf(output));
  const comesBack = session.turns
    .slice(offerTurn ?? session.turns.length)
    .some(({ output }) => openingPlace(route, output) >= 0);
  const opening = comesBack ? route.questions.flatMap(({ output }) => shapesOf(output)) : [];
  const isOffer = ({ shape, text }: Phrase) =>
    hasWords(shape) && asked.some((prompt) => prompt.includes(shape)) && isQuestion(route.lexicon, text);
  return phrases.filter((phrase) => !opening.includes(phrase.shape) && !isOffer(phrase));
});

export const endingOf = (route: Route, round: Round): readonly Phrase[] => {
  const last = lastOf(round);
  return last ? phrasesIn(route, last) : [];
};

/** Whether a phrase says something, as a ruled line does not. */
export const speaks = ({ text }: Phrase): boolean =>
  hasWords(text) || /\p{Extended_Pictographic}|[←-⇿^+\ufffd]|^[-<>]$/u.test(text);

export interface Groups {
  /** Every fair wrong guess. */
  misses: Attempt[];
  /** The rounds that reach their right guess, and those of them that do so before the last attempt. */
  wins: Round[];
  early: Round[];
  losses: Round[];
  /** The shapes of phrases in the middle of a round, at an early win, and at a loss. The last two leave out the first. */
  ofMisses: ReadonlySet<string>;
  ofWins: ReadonlySet<string>;
  ofLosses: ReadonlySet<string>;
  /** The phrase with which a right guess is first called right, in words that we know. */
  cheer?: string;
}

export const groupsOf = once((route: Route, scene: Scene): Groups => {
  const rounds = [...scene.short, ...scene.long, ...scene.wins];
  // Once the secret has moved, nobody knows which side a guess is on.
  const isSure = ({ isFair, side, number }: Attempt) => isFair && side !== "right" && (number === 1 || !scene.moved);
  const misses = (scene.moved ? [...scene.short, ...scene.long] : rounds).flatMap(({ attempts }) =>
    attempts.filter(isSure),
  );
  const wins = scene.wins.filter(
    (round) => lastOf(round)?.side === "right" && round.attempts.length === round.game.steps.length,
  );
  const early = wins.filter(({ attempts }) => attempts.length !== scene.limit || scene.limit === 1);
  const reachesLimit = (round: Round) =>
    round.attempts.length === scene.limit && scene.limit > 1 && lastOf(round)?.side !== "right";
  const losses = [...scene.long, ...scene.short.filter(reachesLimit)].filter(
    (round) => limitIn(route, round) !== undefined,
  );
  const cheer = early
    .flatMap((round) => endingOf(route, round))
    .find(({ text }) => claims(route.lexicon, text, "win"))?.shape;
  const middle =
    scene.open.length > 0
      ? rounds.flatMap(({ attempts }) => attempts.filter(({ side, goesOn }) => side !== "right" && goesOn))
      : misses;
  const ofMisses = new Set([
    ...middle.flatMap(({ reply }) => shapesOf(reply)),
    ...middle.flatMap((each) => phrasesIn(route, each).map(({ shape }) => shape)),
  ]);
  const own = (some: readonly Round[]) =>
    new Set(
      some.flatMap((round) => endingOf(route, round).map(({ shape }) => shape)).filter((shape) => !ofMisses.has(shape)),
    );
  return { misses, wins, early, losses, ofMisses, ofWins: own(early), ofLosses: own(losses), cheer };
});

/** Whether the lexicon knows every word of a phrase, so that it can mean nothing that was not read. */
export function isPlain({ lexicon }: Route, { text }: Phrase): boolean {
  return (
    lexicon
      .termsOf(text)
      .every(
        (term) => term.means.size > 0 || term.value !== undefined || /^[.,!?:;()[\]…،؟¡¿。/*=_~|-]$/.test(term.text),
      ) && hasWords(text)
  );
}
