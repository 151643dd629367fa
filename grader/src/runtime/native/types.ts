import type { Limits } from "../../core/program/limits.ts";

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
