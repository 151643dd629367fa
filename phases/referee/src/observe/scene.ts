import type { Secret } from "../reach/confirm.ts";
import type { Place } from "./place.ts";
import type { Pitch, Round } from "./rounds.ts";
import type { Range } from "./steering.ts";

export interface Scene extends Pitch {
  place: Place;
  range?: Range;
  /** The secret of most rounds. */
  secret: Secret;
  /** Rounds of one wrong guess, and of many that do not reach the limit. */
  short: Round[];
  /** Rounds of wrong guesses for as long as they were taken. */
  long: Round[];
  /** Rounds that end with the right guess, from the fewest attempts to the most. */
  wins: Round[];
  /** A guess just below the range, and one just above it. */
  outside: Round[];
  /** How many wrong guesses end a round. Absent if none do. */
  limit?: number;
  /** A round in which the secret changed. */
  moved?: Round;
}
