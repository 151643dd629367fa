// No check passes merely because nothing happened.
import { blocked, fail, pass } from "../../../core/course/outcomes.ts";
import type { Outcome } from "../../../core/course/types.ts";
import type { Program } from "../../../core/dialogue/types.ts";
import { say } from "./messages.ts";
import { playTrial } from "./play.ts";
import type { CheckedGame } from "./types.ts";

/** Whether an empty program would play this game. */
export function asksForNothing({ turns, call, writes = {}, setup }: CheckedGame): boolean {
  const changes = Object.entries(writes).some(
    ([path, wanted]) => wanted !== null && !setup.files?.some((file) => file.path === path),
  );
  return !call && !changes && !setup.exitCode && turns.every(({ output }) => output.trim() === "");
}

/** `outcome`, unless it is a pass for a program that does nothing in any of the course's games. */
export async function unlessEmpty(
  program: Program,
  games: readonly CheckedGame[],
  idOf: (list: string) => string,
  outcome: Outcome,
): Promise<Outcome> {
  const asking = games.filter((game) => !asksForNothing(game));
  if (outcome.status !== "pass" || !asking[0]) return outcome;
  for (const game of asking) {
    const { turns, call, files = {}, ending } = await playTrial(program, game);
    const hasWritten = Object.keys(files).some((path) => !game.setup.files?.some((file) => file.path === path));
    const hasActed = call
      ? call.kind !== "missing"
      : turns.length > 1 || ending.kind !== "finished" || ending.code !== 0;
    if (hasActed || hasWritten || turns.some(({ output }) => output.trim())) return outcome;
  }
  return blocked(idOf(asking[0].list));
}

export async function checkWarnings(program: Program): Promise<Outcome> {
  const toolOutput = await program.warnings();
  return toolOutput ? fail(say.warnings.found, { toolOutput }) : pass();
}
