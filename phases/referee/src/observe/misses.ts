// Sweeps the wrong guesses: each side, next to the secret, and the numbers written in the source.
import { sides } from "../lexicon/direction.ts";
import type { Secret } from "../reach/confirm.ts";
import { brokeDown } from "../reach/game.ts";
import type { Route } from "../reach/route.ts";
import { isInside } from "../reach/setup.ts";
import { literalsIn } from "./range.ts";
import { guessesOn, inTurn, missesFor, playRound } from "./rounds.ts";
import type { Scene } from "./scene.ts";
import { USUAL_ATTEMPTS, win } from "./wins.ts";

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
  const add = async (held: Secret, guesses: readonly number[], to = scene.short) => {
    if (guesses.length > 0) to.push(await playRound(route, held, guesses, span));
  };
  const isWrong = (held: Secret) => (guess: number) => guess !== held.value && isInside(guess, span);
  // With another count of digits than the secret, a guess that is compared as text gets the wrong verdict.
  const alone = width === SWEEP.usual || allowed < 3 ? [...span, 9] : [];
  for (const guess of new Set([...near.map((offset) => secret.value + offset), ...alone].filter(isWrong(secret))))
    await add(secret, [guess]);
  for (const held of seconds)
    for (const guess of [-close - 1, close + 1, ...(close > 0 ? [-close, close] : [])]
      .map((offset) => held.value + offset)
      .filter(isWrong(held)))
      await add(held, [guess]);
  for (const guess of [span[0] - 1, span[1] + 1].filter((each) => each !== secret.value))
    await add(secret, [guess], scene.outside);

  const literals = literalsIn(route.program)
    .flatMap((value) => [value, value + 1, value - 1])
    .filter(isWrong(secret))
    .slice(0, 18);
  const [lows = [], highs = []] = sides.map((side) => {
    const guesses = [
      ...guessesOn(side, secret.value, span, allowed > 2 ? width : SWEEP.other / 2),
      ...literals.filter((guess) => guess < secret.value === (side === "low")),
    ];
    const isSwept = scene.open.includes(side) || allowed === 1;
    return [...new Set(isSwept ? guesses : [])].sort((a, b) => Math.abs(b - secret.value) - Math.abs(a - secret.value));
  });
  const count = Math.ceil((lows.length + highs.length) / Math.max(allowed - 1, 1));
  const all = inTurn(lows, highs);
  for (let nth = 0; nth < count && !scene.short.some(({ game }) => brokeDown(game)); nth++)
    await add(
      secret,
      all.filter((_, at) => at % count === nth),
    );
  if (scene.open.length < 2) return;
  // The guesses next to the secret, on each attempt.
  const next = [secret.value - 1, secret.value + 1].filter(isWrong(secret));
  for (let count = 0; count < Math.min(allowed, USUAL_ATTEMPTS); count++) {
    const earlier = missesFor(secret.value, count, "low", scene).filter((guess) => !next.includes(guess));
    await add(secret, [...earlier, ...(count === 0 ? next.toReversed() : next)].slice(0, allowed));
  }
  if (allowed > 3) await win(route, scene, secret, next.length + 1, next);
  if (close === 0) return;
  const closing = near
    .slice(0, -2)
    .toReversed()
    .map((offset) => secret.value + offset)
    .filter(isWrong(secret));
  if (scene.limit && closing.length > scene.limit) await add(secret, closing, scene.long);
}
