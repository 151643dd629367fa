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

export interface Command {
  file: string;
  args: readonly string[];
  /** The only folder that it may write to. */
  cwd: string;
  /** Whether what it writes to `cwd` must outlive it, as a build's output must. */
  keepsFiles: boolean;
  /** Files and folders outside the system's own that it needs to read. */
  reads: readonly string[];
  /** A folder among `reads` whose contents are copied into `cwd` first. */
  startingFiles?: string;
  /** Added to the short allow-list that every command gets. */
  env?: Readonly<Record<string, string>>;
}

export interface Sandbox {
  name: "bubblewrap" | "none";
  /** The command line that runs `command` confined. */
  confine(command: Command, limits: Limits): { file: string; args: readonly string[] };
}

export const noSandbox: Sandbox = { name: "none", confine: ({ file, args }) => ({ file, args }) };
