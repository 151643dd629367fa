// Chooses wrong guesses that keep a game going and show no other mistake.

import { brokeDown, type Game } from "../game/game.ts";
import { boundsOf } from "../game/world.ts";
import { fact, type Referee, seeded } from "../referee.ts";
import type { Side } from "../words/direction.ts";
import { loopingOf } from "./looping.ts";
import type { Setup } from "./setups.ts";
import { play } from "./voice.ts";

/** Nearer than this, a guess may get "very close" in place of a side. */
const FAR = 6;

/** Wrong guesses on one side, best first: far from the secret, and with two digits, so that no other mistake shows. */
export function guessesOn(referee: Referee, { world, secret }: Setup, side: Side): number[] {
  const [first, last] = boundsOf(world);
  const step = side === "low" ? -1 : 1;
  const all = Array.from({ length: last - first + 1 }, (_, at) => secret + step * (at + 1));
  const inside = all.filter((guess) => guess >= first && guess <= last);
  const stride = [7, 11, 13, 17][seeded(referee, "stride", 0, 3)] ?? 7;
  const start = seeded(referee, "start", 0, 100);
  const rank = (guess: number) =>
    (Math.abs(guess - secret) < FAR ? 1000 : 0) +
    (guess < 10 || guess > 99 ? 500 : 0) +
    ((guess * stride + start) % 101);
  // A program with a range of its own, such as 1 to 10, may turn down the guesses that are far out.
  const isSmallRange = secret <= 10 && world.bounds === undefined;
  return inside.length === 0 ? all : isSmallRange ? inside : inside.toSorted((a, b) => rank(a) - rank(b));
}

/**
 * Distinct wrong guesses that keep a game going, from both sides where both do. They close in on the secret, since a
 * program may turn down, and not count, a guess that its hints have ruled out.
 */
export const wrongGuesses = fact(async (referee, setup: Setup, count: number): Promise<readonly number[]> => {
  const { open } = await loopingOf(referee);
  const sides = open.length > 0 ? open : (["low", "high"] as const);
  // The seeded game starts on the other side, so that between them the two lose on a low guess and on a high one.
  const turns = setup.secret < 50 ? sides.toReversed() : sides;
  const pools = turns.map((side) => guessesOn(referee, setup, side));
  const isFar = (guess: number) => Math.abs(guess - setup.secret) >= FAR || setup.secret <= 10;
  const mixed = Array.from({ length: count }, (_, at) => pools.flatMap((pool) => pool[at] ?? [])).flat();
  const ordered = [...mixed.filter(isFar), ...mixed.filter((guess) => !isFar(guess))];
  const chosen = closingIn(ordered.slice(0, count), setup.secret);
  return Array.from({ length: count }, (_, at) => chosen[at % chosen.length] ?? 0);
});

/** The same turns of low and high, with each side's guesses in order from the furthest to the nearest. */
function closingIn(guesses: readonly number[], secret: number): number[] {
  const lows = guesses.filter((guess) => guess < secret).sort((a, b) => a - b);
  const highs = guesses.filter((guess) => guess > secret).sort((a, b) => b - a);
  return guesses.map((guess) => (guess < secret ? lows : highs).shift() ?? guess);
}

const MOST_DETOURS = 3;
/** More than the longest game takes. */
const SPARE_GUESSES = 40;

/** Plays these wrong guesses and then `last`. A guess that breaks the program by itself is swapped for another. */
export async function playAround(
  referee: Referee,
  setup: Setup,
  wrong: readonly number[],
  last: readonly (number | string)[] = [],
): Promise<Game> {
  const { open } = await loopingOf(referee);
  const spare = (await wrongGuesses(referee, setup, SPARE_GUESSES)).filter((guess) => !wrong.includes(guess));
  const isOpen = (guess: number) => open.length === 0 || open.includes(guess < setup.secret ? "low" : "high");
  const guesses = wrong.map((guess) => (isOpen(guess) ? guess : (spare.shift() ?? guess)));
  for (let detours = 0; ; detours++) {
    const game = await play(referee, setup.world, [...guesses, ...last]);
    const at = game.rounds.length - 1;
    const suspect = guesses[at];
    if (!brokeDown(game) || suspect === undefined || open.length === 0 || detours === MOST_DETOURS) return game;
    if (!brokeDown(await play(referee, setup.world, [suspect]))) return game;
    guesses[at] = spare.shift() ?? suspect;
  }
}
