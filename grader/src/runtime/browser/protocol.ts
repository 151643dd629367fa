// What the page and a language's player say to each other.
import type { SubmittedFile } from "../../core/program/submission.ts";
import type { Lack } from "./lacks.ts";

/** Starts every marker. A program that forges one fools only its own author. */
export const TOKEN = "9f3c71d0a85be246";

/** Where a program's files are, as its player sees them. */
export const PROGRAM_FOLDER = "/program";

export type Greeting = { kind: "ready"; warnings: string } | { kind: "broken"; output: string };

/**
 * A worker cannot block until a line comes, short of headers that free hosts do not send. But a game is deterministic,
 * so for each turn it is played again from its start, unseen until it has read the last of `commands`.
 */
export interface TurnRequest {
  /** Tells one game from the next, for a player that can carry on where it paused. */
  game: number;
  /** The probe's protocol: the `play` line, and every answer so far. */
  commands: readonly string[];
  /** The command line, and what the game's folder holds at the start. */
  args: readonly string[];
  files: readonly SubmittedFile[];
  /** How many bytes of this turn the page has already, and the most that it wants in all. */
  delivered: number;
  allowance: number;
  workMs: number;
}

/** `paused`: it wants a line. `full`: it has printed its allowance. `stuck`: it has used up its time. */
export type Halt = "paused" | "ended" | "full" | "stuck" | Lack;

export interface TurnReply {
  bytes: Uint8Array;
  halt: Halt;
  workMs: number;
}
