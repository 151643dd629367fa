// Chooses wrong guesses, and records each guess of a round with what is true of it.
import { claims } from "../lexicon/claims.ts";
import { opposite, type Side } from "../lexicon/direction.ts";
import { numbersIn, phrasesOf, shapesOf } from "../lexicon/phrases.ts";
import type { Secret } from "../reach/confirm.ts";
import { type Game, play } from "../reach/game.ts";
import { drewIn } from "../reach/reply.ts";
import type { Route } from "../reach/route.ts";
import { isInside, type Span } from "../reach/setup.ts";

export interface Round {
  game: Game;
  secret: Secret;
  attempts: Attempt[];
}

export interface Attempt {
  round: Round;
  /** From 1. */
  number: number;
  guess: number;
  side: Side | "right";
  reply: string;
  /** Whether another guess is asked for in the same round. */
  goesOn: boolean;
  /** False for a guess that a program may turn down: outside the range, repeated, or ruled out by the hints so far. */
  isFair: boolean;
}

export const lastOf = ({ attempts }: Round): Attempt | undefined => attempts.at(-1);

export async function playRound(route: Route, secret: Secret, guesses: readonly number[], span: Span): Promise<Round> {
  const game = await play(route, secret.setup, guesses);
  const over = game.guesses.findIndex((_, at) => startsAnew(route, game, at, secret.value));
  if (over >= 0 && over < guesses.length - 1) return playRound(route, secret, guesses.slice(0, over + 1), span);
  const round: Round = { game, secret, attempts: [] };
  let [least, most] = span;
  for (const [at, { step, reply }] of game.guesses.entries()) {
    const guess = Number(step);
    const side = guess === secret.value ? "right" : guess < secret.value ? "low" : "high";
    const goesOn = at !== over && (at < game.guesses.length - 1 || (game.wantsGuess && game.offerTurn === undefined));
    round.attempts.push({ round, number: at + 1, guess, side, reply, goesOn, isFair: isInside(guess, [least, most]) });
    if (side === "low") least = Math.max(least, guess + 1);
    if (side === "high") most = Math.min(most, guess - 1);
  }
  return round;
}

/** A program may start a new round unasked. It then draws, as it does not after an ordinary miss, and closes the old one. */
function startsAnew({ lexicon }: Route, { session, guesses }: Game, at: number, secret: number): boolean {
  const [first, guess] = [guesses[0], guesses[at]];
  if (!first || !guess || guess.step === secret) return false;
  if (!drewIn(session, guess.turn, (guesses[at + 1]?.turn ?? session.turns.length) - 1)) return false;
  const usual = shapesOf(first.reply);
  return phrasesOf(guess.reply).some(
    ({ shape, text }) => !usual.includes(shape) && (numbersIn(text).includes(secret) || claims(lexicon, text, "loss")),
  );
}

/** The guesses on one side of a secret, from the furthest to the nearest. */
export function guessesOn(side: Side, secret: number, [first, last]: Span, most: number): number[] {
  const room = side === "low" ? secret - first : last - secret;
  const count = Math.max(Math.min(room, most), 0);
  const distances = Array.from({ length: count }, (_, at) => room - Math.floor((at * room) / count));
  return distances.map((distance) => secret + (side === "low" ? -distance : distance));
}

/** Takes one from each side in turn, for as long as both last. */
export function inTurn(first: readonly number[], second: readonly number[]): number[] {
  return Array.from({ length: Math.max(first.length, second.length) }, (_, at) => [
    first[at] ?? [],
    second[at] ?? [],
  ]).flat(2);
}

export interface Pitch {
  span: Span;
  /** The sides on which a wrong guess leads to another. */
  open: readonly Side[];
  /** Guesses this near the secret get a hint of their own. */
  close: number;
  /** Guesses that go wrong by themselves. */
  avoided: readonly number[];
}

/**
 * Wrong guesses that keep a round going and show no other mistake: as far as there is room, they keep clear of the ends,
 * of the secret, and of one digit. They close in on the secret, so none is ruled out by an earlier hint.
 */
export function missesFor(secret: number, count: number, start: Side, { span, open, close, avoided }: Pitch): number[] {
  const order = [start, opposite(start)].filter((side) => open.length === 0 || open.includes(side));
  const awkwardness = (guess: number) =>
    Number(guess < 10) + 2 * Number(span.includes(guess)) + 2 * Number(Math.abs(guess - secret) <= close + 1);
  const pools = order.map((side) => guessesOn(side, secret, span, 70).filter((guess) => !avoided.includes(guess)));
  const enough = [0, 1, 3, 5].map((most) => pools.map((pool) => pool.filter((guess) => awkwardness(guess) <= most)));
  const [first = [], second = []] =
    enough.find(
      (each) => each.flat().length >= count && each.every((pool, at) => pool.length > 0 || pools[at]?.length === 0),
    ) ?? pools;
  const thinned = (pool: number[]) => pool.filter((_, at) => at % Math.max(Math.floor(pool.length / count), 1) === 0);
  const all = inTurn(thinned(first), thinned(second));
  return Array.from({ length: all.length > 0 ? count : 0 }, (_, at) => all[at % all.length] as number);
}
