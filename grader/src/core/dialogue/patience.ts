import type { Limits } from "../program/limits.ts";

const LEAST_CPU_MS = 100;
/** A virtual machine's compiler and collector can use this much in a turn, and it is counted as the program's. */
const LEAST_CPU_MS_IN_A_VM = 300;
const LEAST_OUTPUT = 10_000;

/**
 * How long one program may work between two inputs. Each hang shortens the wait for the next, so a program that hangs
 * costs seconds in all; but never to below a multiple of the slowest turn that it did finish.
 */
export class Patience {
  readonly #limits: Limits;
  readonly #leastCpuMs: number;
  #hangs = 0;
  #slowestCpuMs = 0;
  #longestOutput = 0;

  constructor(limits: Limits, runsInVm = false) {
    this.#leastCpuMs = runsInVm ? LEAST_CPU_MS_IN_A_VM : LEAST_CPU_MS;
    this.#limits = limits;
  }

  cpuMs(expectsRunaway: boolean): number {
    const shortened = expectsRunaway ? 0 : this.#limits.turnCpuMs / 4 ** this.#hangs;
    return Math.min(this.#limits.turnCpuMs, Math.max(shortened, this.#leastCpuMs, 3 * this.#slowestCpuMs));
  }

  outputLength(expectsRunaway: boolean): number {
    const shortened = expectsRunaway ? 0 : this.#limits.turnOutputBytes / 4 ** this.#hangs;
    return Math.min(this.#limits.turnOutputBytes, Math.max(shortened, LEAST_OUTPUT, 4 * this.#longestOutput));
  }

  noteFinishedTurn(cpuMs: number, outputLength: number): void {
    this.#slowestCpuMs = Math.max(this.#slowestCpuMs, cpuMs);
    this.#longestOutput = Math.max(this.#longestOutput, outputLength);
  }

  noteRunaway(): void {
    this.#hangs++;
  }
}
