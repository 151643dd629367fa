import type { Diagnosis, Outcome } from "@hilo/grader";
import { LIMIT } from "../facts/losing.ts";
import type { Setup } from "../facts/setups.ts";
import type { Game } from "../game/game.ts";
import { diagnoses } from "../text/diagnoses.ts";
import { seen } from "../text/seen.ts";
import { showsAttempts, statedAttempts } from "../words/attempts.ts";
import { failIn } from "./evidence.ts";
import { placeholderIn } from "./slips.ts";

/** The failure of an ending that does not give the true number of attempts. */
export function miscount(game: Game, setup: Setup, ending: string, attempts: number): Outcome | undefined {
  if (showsAttempts(ending, attempts)) return undefined;
  const stated = statedAttempts(ending).find((count) => count !== attempts);
  if (stated === undefined) return failIn(game, setup, seen.attemptsNotShown(attempts), placeholderIn(ending));
  return wrongCount(game, setup, attempts, stated);
}

export function wrongCount(game: Game, setup: Setup, attempts: number, stated: number): Outcome {
  return failIn(game, setup, seen.attemptsWrong(attempts, stated), causeOf(attempts, stated));
}

function causeOf(attempts: number, stated: number): Diagnosis | undefined {
  if (Math.abs(stated) > 1000) return diagnoses["counter-uninitialised"];
  // After the last attempt, a 0 may be either of the next two.
  if (stated === 0 && attempts > 1) return attempts === LIMIT ? undefined : diagnoses["counter-never-grows"];
  if (stated === LIMIT - attempts && Math.abs(stated - attempts) > 1) return diagnoses["attempts-left-reported"];
  if (stated === attempts - 1) return diagnoses["attempts-one-short"];
  return stated === attempts + 1 ? diagnoses["attempts-one-over"] : undefined;
}
