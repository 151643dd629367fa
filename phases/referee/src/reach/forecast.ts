// Foretells a player's moves from earlier games, so that they can be typed ahead. A wrong forecast only costs time.
import type { Move } from "@hilo/grader";
import { Player } from "./player.ts";
import { remembered } from "./remember.ts";
import type { Route } from "./route.ts";
import { answersOffer, type Setup, type Step } from "./setup.ts";

export interface Experience {
  /** What was printed in each turn before the round's first guess. */
  leadIn?: readonly string[];
  /** The same after its last guess, in a round that had guesses left and in one that had none. */
  afterWin?: readonly string[];
  afterLoss?: readonly string[];
  /** The most guesses that were read in a round that was over before its guesses were. */
  limit?: number;
  /** By `keyOf` their setup. */
  secrets: Map<string, number>;
}

const experienceAt = remembered((_route: Route, ..._place: unknown[]): Experience => ({ secrets: new Map() }));

export const experienceOf = (route: Route, { level, bounds, before }: Setup): Experience =>
  experienceAt(route, level, bounds, before);

export const keyOf = ({ draw, run, redraws }: Setup): string => `${draw} ${run} ${redraws}`;

export function likelyMoves(route: Route, setup: Setup, steps: readonly Step[]): Move[] {
  const { leadIn, afterWin, afterLoss, limit = Infinity, secrets } = experienceOf(route, setup);
  if (setup.before && !leadIn) return [];
  const secret = secrets.get(keyOf(setup));
  const guesses = steps.slice(0, limit);
  const player = new Player(route, setup, guesses);
  while (!player.stoppedAt) player.move([{ output: leadIn?.[player.moves.length] ?? route.prompt }]);
  const mayAskMore = [...route.prompts.values()].some((meaning) => meaning !== "guess");
  const ending = guesses.at(-1) === secret ? afterWin : guesses.length === limit ? afterLoss : [];
  if (mayAskMore && (secret === undefined || !ending || steps.some(answersOffer))) return player.moves;
  for (const output of mayAskMore ? (ending ?? []) : []) player.move([{ output }]);
  return [...player.moves, { kind: "stop" }];
}
