import { constants } from "node:os";
import type { Exit } from "./spawn.ts";

export function signalName(number: number): string | undefined {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
}

/** The sandbox passes on a signal as a shell does: as exit code 128 plus its number. */
export function signalOf({ code, signal }: Exit): string | undefined {
  return signal ?? signalName((code ?? 0) - 128);
}
