import type { MarkerListener } from "./marker-reader.ts";

/** A running probe that is ready for a game, as a dialogue sees it. A runtime provides it. */
export interface GameHost {
  /** Call it once the game has been sent. The listener may be told at once. */
  listen(listener: HostListener): void;
  send(line: string): void;
  /** Stops telling the listener. */
  release(): void;
  kill(): void;
  /** Watches one stretch of the program's work. */
  watchTurn(cpuLimitMs: number, onStall: (stall: Stall) => void): Watchdog;
  /** Returns the way to stop watching. */
  watchMemory(onExcess: (capMb: number) => void): () => void;
  signalName(number: number): string | undefined;
}

export interface HostListener extends MarkerListener {
  onExit(exit: HostExit): void;
}

/** The probe itself has gone. */
export interface HostExit {
  signal: string | undefined;
  errorOutput: string;
  /** What it wrote to stderr, or else how it ended. */
  reason: string;
}

/** `spinning`: it used up its processor time. `asleep`: it waits for something that will not come. `starved`: the machine. */
export type Stall = "spinning" | "asleep" | "starved";

export interface Watchdog {
  /** Stops watching, and returns the processor time that was seen. */
  stop(): number;
}

export const ERROR_CHARACTERS = 4000;

/** Whether something other than the program itself, such as an operator or the out-of-memory killer, ended it. */
export function isOutsideSignal(signal: string | undefined): boolean {
  return ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP"].includes(signal ?? "");
}

export function fromHex(hex: string): string {
  return hex && new TextDecoder().decode(bytesOfHex(hex));
}

export function bytesOfHex(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

const encoder = new TextEncoder();

export function toHex(text: string): string {
  let hex = "";
  for (const byte of encoder.encode(text)) hex += (byte < 16 ? "0" : "") + byte.toString(16);
  return hex;
}
