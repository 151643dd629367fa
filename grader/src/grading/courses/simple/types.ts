import type { Signature, Value } from "../../../core/dialogue/values.ts";
import type { SubmittedFile } from "../../../core/program/submission.ts";
import type { Turn } from "../../../core/result/types.ts";
import type { Match } from "../../../core/transcript/match.ts";
import type { Roll } from "./rolls.ts";

/** What course.json says of one check's runs. */
export interface Setup {
  match: Match;
  isHidden: boolean;
  args?: readonly string[];
  /** Absent in a course that has nothing to do with files. */
  files?: readonly SubmittedFile[];
  writes?: readonly string[];
  exitCode?: number;
  functions: Readonly<Record<string, Signature>>;
}

export interface Call {
  function: string;
  with: readonly Value[];
}

/** All that a program is given in one run, but for its draws. */
export interface Trial {
  setup: Setup;
  /** What is typed in a dialogue. `null` is the end of input. */
  lines: readonly (string | null)[];
  /** A batch's whole input. */
  input?: string;
  call?: Call;
}

/** Text, the bytes of anything else, or null for a file that must not be there. */
export type Written = string | { hex: string } | null;

/** One run of the reference, as a transcript holds it. */
export interface Game extends Pick<Trial, "input" | "call"> {
  rolls: readonly Roll[];
  /** The same draws at the sizes that the reference really draws, where `outcomes` is a multiple of them. */
  narrow?: readonly Roll[];
  turns: readonly Turn[];
  /** Whether the program is still asking for input at the end. */
  waits: boolean;
  writes?: Readonly<Record<string, Written>>;
  returns?: Value;
  /** The call's arguments afterwards, where it changed them. */
  leaves?: readonly Value[];
  /** The error's name, and the reference's language, in which alone that name means anything. */
  raises?: { name: string; language: string };
}

export interface SavedGame extends Game {
  file: string;
  /** `three-rounds.2`, whose `list` is `three-rounds`. */
  name: string;
  list: string;
}

export type CheckedGame = SavedGame & Trial;
