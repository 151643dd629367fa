// A container or a ulimit may leave less memory than a program is allowed. Running out of it is then no fault of theirs.
import { existsSync, readFileSync } from "node:fs";
import { totalmem } from "node:os";
import { MachineError } from "../../core/errors.ts";
import type { Limits } from "../../core/program/limits.ts";
import { say } from "../../core/program/machine-messages.ts";

const MEGABYTE = 2 ** 20;
const ranOut =
  /SIGKILL|Killed signal|out of memory|MemoryError|bad_alloc|memory exhausted|allocation failed|Cannot allocate/i;

/** The most data that any process of ours may be allowed, in bytes. Only root could raise it. */
export function dataCeiling(): number {
  const limits = existsSync("/proc/self/limits") ? readFileSync("/proc/self/limits", "latin1") : "";
  return Number(/^Max data size +\S+ +(\d+)/m.exec(limits)?.[1] ?? Infinity);
}

export function memoryRoomMb(): number {
  return Math.floor(Math.min(process.constrainedMemory() || Infinity, totalmem(), dataCeiling()) / MEGABYTE);
}

/** Throws if these last words tell of a lack of memory, on a machine that has less than the cap. */
export function blameSmallMemory(lastWords: string, { memoryMb }: Limits): void {
  if (ranOut.test(lastWords) && memoryRoomMb() < memoryMb) {
    throw new MachineError(say.tooLittleMemory(memoryRoomMb(), memoryMb));
  }
}
