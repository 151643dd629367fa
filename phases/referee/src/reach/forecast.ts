// Foretells a player's moves from earlier games, so that they can be typed ahead. A wrong forecast only costs time.
import type { Move } from "@hilo/grader";
import { Player } from "./player.ts";
import { remembered } from "./remember.ts";
import type { Route } from "./route.ts";
import type { Setup, Step } from "./setup.ts";

export interface Experience {
  /** What was printed in each turn before the round's first guess. */
  leadIn?: readonly string[];
  /** The most guesses that were read in a round that was over before its guesses were. */
  limit?: number;
}

const experienceAt = remembered((_route: Route, ..._place: unknown[]): Experience => ({}));

export const experienceOf = (route: Route, { level, bounds, before }: Setup): Experience =>
  experienceAt(route, level, bounds, before);

export function likelyMoves(route: Route, setup: Setup, steps: readonly Step[]): Move[] {
  const { leadIn, limit } = experienceOf(route, setup);
  if (setup.before && !leadIn) return [];
  const player = new Player(route, setup, steps.slice(0, limit));
  while (!player.stoppedAt) player.move([{ output: leadIn?.[player.moves.length] ?? route.prompt }]);
  const mayAskMore = [...route.prompts.values()].some((meaning) => meaning !== "guess");
  return mayAskMore ? player.moves : [...player.moves, { kind: "stop" }];
}
