import { cpSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { execa } from "execa";
import { onExit } from "signal-exit";
import type { Limits } from "../../core/program/limits.ts";
import type { Command, Sandbox } from "./types.ts";

export interface Confinement {
  sandbox: Sandbox;
  limits: Limits;
}

export interface Exit {
  code: number | undefined;
  signal: string | undefined;
  /** Why it never started. */
  failure: string | undefined;
}

export interface Child {
  pid: number | undefined;
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Settles once it has exited and its output has been read. */
  exited: Promise<Exit>;
  /** Ends it and everything that it started. */
  kill(): void;
}

/** How long output may stay open after an exit. Only a process that escaped its group holds it longer. */
const LINGER_MS = 1000;
const PLAYER = "student";

/** Starts every process that the grader runs: in a group of its own, and with none of the user's environment. */
export function spawn(command: Command, { sandbox, limits }: Confinement): Child {
  if (command.startingFiles && sandbox.name === "none") cpSync(command.startingFiles, command.cwd, { recursive: true });
  const { file, args } = sandbox.confine(command, limits);
  const subprocess = execa(file, args, {
    cwd: command.cwd,
    env: {
      PATH: process.env.PATH ?? "/usr/bin:/bin",
      HOME: command.cwd,
      TMPDIR: command.cwd,
      LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
      TZ: "UTC",
      // The same for every game, with the sandbox or without it.
      USER: PLAYER,
      USERNAME: PLAYER,
      LOGNAME: PLAYER,
      ...command.env,
    },
    extendEnv: false,
    detached: true,
    buffer: false,
    encoding: "buffer",
    reject: false,
  });
  const { pid, stdin, stdout, stderr } = subprocess;
  let hasExited = false;
  const kill = (): void => {
    try {
      if (pid && !hasExited) process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
    } catch {
      // The group is already empty.
    }
  };
  const forget = onExit(kill);
  subprocess.once("exit", () => {
    kill();
    hasExited = true;
    setTimeout(() => [stdout, stderr].map((stream) => stream.destroy()), LINGER_MS).unref();
  });
  // Writing to a program that has exited is expected, and its ending is reported through `exited`.
  stdin.on("error", () => {});
  const exited = subprocess.then(({ exitCode, signal, message }): Exit => {
    forget();
    return { code: exitCode, signal, failure: pid ? undefined : String(message) };
  });
  return { pid, stdin, stdout, stderr, exited, kill };
}
