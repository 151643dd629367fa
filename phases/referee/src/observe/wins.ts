// Plays the rounds that end with the right guess, and notices a secret that moves.
import { shapeOf, shapesOf } from "../lexicon/phrases.ts";
import type { Secret } from "../reach/confirm.ts";
import { foresee, secretIn } from "../reach/game.ts";
import { drewIn } from "../reach/reply.ts";
import type { Route } from "../reach/route.ts";
import { leaningOf } from "../reach/search.ts";
import { along } from "../reach/setup.ts";
import { secretNear } from "./range.ts";
import { lastOf, missesFor, playRound, type Round } from "./rounds.ts";
import type { Scene } from "./scene.ts";

/** Without a limit, wins are played up to this attempt, and then on a few later ones. */
export const USUAL_ATTEMPTS = 7;

/** A secret, and the wrong guesses to make before it. */
export type Way = readonly [secret: Secret, misses: readonly number[]];

/** A way to win on each of these attempts, where there are enough wrong guesses. */
export function waysToWin(scene: Scene, secret: Secret, counts: readonly number[]): Way[] {
  return [...new Set(counts)].flatMap((count) => {
    const misses = missesFor(secret.value, count - 1, count % 2 === 0 ? "low" : "high", scene);
    return new Set(misses).size < count - 1 ? [] : [[secret, misses] as const];
  });
}

export function foreseeWins(route: Route, ways: readonly Way[]): void {
  for (const [secret, misses] of ways) foresee(route, secret, [...misses, secret.value]);
}

/** Where the right guess is not taken as such, the secret is looked for again, in case it has moved. */
export async function win(route: Route, scene: Scene, secret: Secret, misses: readonly number[]): Promise<void> {
  const count = misses.length + 1;
  const round = await playRound(route, secret, [...misses, secret.value], scene.span);
  const isMissed =
    count > 1 && round.attempts.length === count && secret.certainty === "won" && !looksWon(route, round);
  const now = isMissed ? await secretIn(route, secret.setup, secret.value, misses) : undefined;
  const hasMoved =
    now?.certainty === "won" && now.value !== secret.value && (count !== scene.limit || scene.moved !== undefined);
  if (hasMoved) scene.moved ??= round;
  scene.wins.push(hasMoved ? await playRound(route, now, [...misses, now.value], scene.span) : round);
}

function looksWon({ habits }: Route, round: Round): boolean {
  const { reply = "", goesOn } = lastOf(round) ?? {};
  return shapesOf(reply).includes(habits.cheer ?? "") || (!goesOn && !leaningOf(habits.leanings, reply));
}

/** Steering gives every draw the same number, which would hide a secret that is drawn again. */
export async function playRedrawn(route: Route, scene: Scene): Promise<void> {
  const { secret, place, range, span } = scene;
  const drawsInPlay = ({ game: { session, guesses } }: Round) =>
    drewIn(session, guesses[0]?.turn ?? 0, guesses.at(-1)?.turn ?? 0);
  const steadies = scene.wins.filter(
    (round) => round.secret === secret && round.attempts.length > 1 && looksWon(route, round) && drawsInPlay(round),
  );
  if (!range || steadies.length === 0) return;
  const other = await secretNear(route, place, range, along(span, 0.115), span);
  const [now, then] = [secret, other].map(({ setup }) => setup.redraws?.at(-1) ?? setup.draw) as [string, string];
  const changed = then === now ? "none" : then;
  const under = (...draws: string[]): Secret => ({
    ...secret,
    setup: { ...secret.setup, redraws: [...(secret.setup.redraws ?? []), ...draws] },
  });
  // A secret may be drawn only after the first guess, which must then keep the draw.
  const isDrawnFirst = looksWon(route, await playRound(route, under(changed), [secret.value], span));
  const redrawn = isDrawnFirst ? under(changed) : under(route.laterDraw ?? now, changed);
  const shapeAtEnd = (round: Round) => shapeOf(lastOf(round)?.reply ?? "");
  const losses = scene.long.map(shapeAtEnd);
  for (const steady of steadies) {
    const round = await playRound(route, redrawn, steady.game.steps.map(Number), span);
    const isLost = losses.includes(shapeAtEnd(round)) && !losses.includes(shapeAtEnd(steady));
    if (round.attempts.length < steady.attempts.length || !looksWon(route, round) || isLost) scene.moved ??= round;
  }
}
