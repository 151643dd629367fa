export interface Limits {
  /** Processor time that a program may use between two inputs before it counts as stuck. */
  turnCpuMs: number;
  /** Output between two inputs, past which a program is printing without end. */
  turnOutputBytes: number;
  /** Processor time for one build or type check. */
  buildCpuMs: number;
  /** The rest hold only in the sandbox. */
  memoryMb: number;
  processes: number;
  /** Caps each file that is written, and a game's scratch folder as a whole. */
  scratchMb: number;
}

export const defaultLimits: Limits = {
  turnCpuMs: 2000,
  turnOutputBytes: 200_000,
  buildCpuMs: 30_000,
  memoryMb: 1024,
  processes: 64,
  scratchMb: 64,
};
