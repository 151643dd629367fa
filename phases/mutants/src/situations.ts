import type { Original } from "./originals.ts";

/** When a fault shows. */
export interface Situation {
  name: string;
  when: string;
  /** Whether a player of this program can get there. */
  arises(original: Original): boolean;
  isLaterRound?: boolean;
}

const situation = (name: string, when: string, arises: Situation["arises"] = () => true): Situation => ({
  name,
  when,
  arises,
});

export const always = situation("always", "");

const level = (number: number, top: number) =>
  situation(`on-level-${number}`, `my.top == ${top}`, ({ has }) => has("levels"));
export const easy = level(1, 50);
export const medium = level(2, 100);
export const hard = level(3, 500);

const lasts = (turns: number) => (original: Original) => turns <= 7 || !original.has("limit");
export const onAttempts = (...turns: number[]) =>
  turns.map((turn) => situation(`on-attempt-${turn}`, `my.turn == ${turn}`, lasts(turn)));
export const fromAttempts = (...turns: number[]) =>
  turns.map((turn) => situation(`from-attempt-${turn}`, `my.turn >= ${turn}`, lasts(turn)));

export const lowestGuess = situation("for-the-lowest-guess", "my.guess == $bottom");
export const highestGuess = situation("for-the-highest-guess", "my.guess == my.top");
export const guessAtAnEnd = [lowestGuess, highestGuess];
export const oneDigit = situation("for-one-digit", "my.guess < 10");
export const threeDigits = situation("above-100", "my.guess > 100", ({ has }) => has("levels"));

// In `thinking` the required game has to work for only some secret.
const everySecretCounts = ({ course }: Original) => course !== "thinking";
export const secretAtAnEnd = [
  situation("for-the-lowest-secret", "my.secret == 1", everySecretCounts),
  situation("for-the-highest-secret", "my.secret == my.top", everySecretCounts),
];

export const distances = [
  situation("one-away", "my.gap == 1", ({ has }) => !has("close")),
  situation("two-to-five-away", "my.gap >= 2 && my.gap <= 5", ({ has }) => !has("close")),
  situation("six-away", "my.gap == 6", ({ has }) => has("close")),
  situation("far-away", "my.gap > 40"),
];

/** A `guess` program is given an offer to play again for these. */
const round = (name: string, when: string, needsLoss = false): Situation => ({
  ...situation(name, when, ({ course, has }) => has("replay") || (course === "guess" && (!needsLoss || has("limit")))),
  isLaterRound: true,
});
export const laterRound = round("in-later-rounds", "my.round > 1");
export const afterWin = round("after-a-win", "my.round > 1 && my.wonBefore");
export const afterLoss = round("after-a-loss", "my.round > 1 && !(my.wonBefore)", true);
export const thirdRound = {
  ...situation("in-round-3", "my.round == 3", ({ has }) => has("replay")),
  isLaterRound: true,
};
export const rounds = [afterWin, afterLoss];

export function both(one: Situation, other: Situation): Situation {
  return {
    name: `${one.name}-${other.name}`,
    when: all(one.when, other.when),
    arises: (original) => one.arises(original) && other.arises(original),
    isLaterRound: one.isLaterRound || other.isLaterRound,
  };
}

export function all(...conditions: string[]): string {
  return conditions.filter(Boolean).join(" && ");
}
