// Sweeps the wrong guesses: each side, next to the secret, and the numbers written in the source.
import { sides } from "../lexicon/direction.ts";
import type { Secret } from "../reach/confirm.ts";
import { brokeDown, foresee } from "../reach/game.ts";
import type { Route } from "../reach/route.ts";
import { isInside } from "../reach/setup.ts";
import { literalsIn } from "./range.ts";
import { guessesOn, inTurn, missesFor, playRound } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import { USUAL_ATTEMPTS, type Way, win } from "./wins.ts";

/** How many guesses on each side are swept, at the usual level and elsewhere. */
export const SWEEP = { usual: 75, other: 14 };

export async function playMisses(
  route: Route,
  scene: Scene,
  seconds: readonly Secret[],
  allowed: number,
  width: number,
): Promise<void> {
  const { secret, span, close } = scene;
  const near = Array.from({ length: close + 1 }, (_, at) => [-at - 1, at + 1]).flat();
  const isWrong = (held: Secret) => (guess: number) => guess !== held.value && isInside(guess, span);
  const around = (held: Secret, offsets: readonly number[]) =>
    offsets.map((offset) => held.value + offset).filter(isWrong(held));
  // With another count of digits than the secret, a guess that is compared as text gets the wrong verdict.
  const alone = width === SWEEP.usual || allowed < 3 ? [...span, 9].filter(isWrong(secret)) : [];
  const besideClose = [-close - 1, close + 1, ...(close > 0 ? [-close, close] : [])];
  const singles = [
    ...[...new Set([...around(secret, near), ...alone])].map((guess): Way => [secret, [guess]]),
    ...seconds.flatMap((held) => around(held, besideClose).map((guess): Way => [held, [guess]])),
  ];
  const outside = [span[0] - 1, span[1] + 1].flatMap((guess): Way[] =>
    guess === secret.value ? [] : [[secret, [guess]]],
  );
  const sweeps = sweepsOf(route, scene, allowed, width);
  // The guesses next to the secret, on each attempt.
  const next = around(secret, [-1, 1]);
  const nextOnEach = Array.from(
    { length: scene.open.length < 2 ? 0 : Math.min(allowed, USUAL_ATTEMPTS) },
    (_, count): Way => {
      const earlier = missesFor(secret.value, count, "low", scene).filter((guess) => !next.includes(guess));
      return [secret, [...earlier, ...(count === 0 ? next.toReversed() : next)].slice(0, allowed)];
    },
  ).filter(([, guesses]) => guesses.length > 0);
  const isSound = () => !scene.short.some(({ game }) => brokeDown(game));

  for (const way of [...singles, ...outside, ...(isSound() ? sweeps : []), ...nextOnEach]) foresee(route, ...way);
  for (const way of singles) scene.short.push(await playRound(route, ...way, span));
  for (const way of outside) scene.outside.push(await playRound(route, ...way, span));
  for (const way of sweeps) if (isSound()) scene.short.push(await playRound(route, ...way, span));
  for (const way of nextOnEach) scene.short.push(await playRound(route, ...way, span));
  if (scene.open.length < 2) return;
  if (allowed > 3) await win(route, scene, secret, next);
  const closing = around(secret, near.slice(0, -2).toReversed());
  if (scene.limit && closing.length > scene.limit) scene.long.push(await playRound(route, secret, closing, span));
}

/** Deals the guesses of both sides out to rounds that stop short of the limit. */
function sweepsOf(route: Route, { secret, span, open }: Scene, allowed: number, width: number): Way[] {
  const literals = literalsIn(route.program)
    .flatMap((value) => [value, value + 1, value - 1])
    .filter((guess) => guess !== secret.value && isInside(guess, span))
    .slice(0, 18);
  const [lows = [], highs = []] = sides.map((side) => {
    const guesses = [
      ...guessesOn(side, secret.value, span, allowed > 2 ? width : SWEEP.other / 2),
      ...literals.filter((guess) => guess < secret.value === (side === "low")),
    ];
    const isSwept = open.includes(side) || allowed === 1;
    return [...new Set(isSwept ? guesses : [])].sort((a, b) => Math.abs(b - secret.value) - Math.abs(a - secret.value));
  });
  const all = inTurn(lows, highs);
  const count = Math.ceil(all.length / Math.max(allowed - 1, 1));
  return Array.from({ length: count }, (_, nth) => [secret, all.filter((_, at) => at % count === nth)]);
}
