import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isLitter } from "../submission/read.ts";

const pollMs = 40;

export interface Watcher<T> {
  /** Changes whenever `run` could give another answer. */
  state(): string;
  run(): Promise<T>;
  /** Never receives the answer to a state that has since changed. */
  report(answer: T): void;
}

/** Runs once, then after every change, until `signal` aborts. It polls, since WSL sends no file events. */
export async function watch<T>({ state, run, report }: Watcher<T>, signal: AbortSignal): Promise<void> {
  let answered: string | undefined;
  let previous = state();
  while (!signal.aborted) {
    const now = state();
    // An editor saves in steps (empty the file, or move it away, then write), so a state must hold for two looks.
    if (now !== answered && now === previous) {
      const answer = await run();
      answered = state() === now ? now : undefined;
      if (answered !== undefined && !signal.aborted) report(answer);
    }
    previous = now;
    await sleep(pollMs);
  }
}

/** Sums up the files at the top of `folder`, and `others` below it. */
export function stateOfFiles(folder: string, others: readonly string[]): string {
  // Editors' swap files and backups change without the program changing.
  const names = attempt(() => readdirSync(folder))?.filter((name) => !isLitter(name) && !/^[.#]|~$/.test(name)) ?? [];
  const states = [...new Set([...names, ...others])].sort().map((name) => {
    const stats = attempt(() => statSync(join(folder, name)));
    return [name, stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs];
  });
  return JSON.stringify(states);
}

/** A file may vanish or be locked at any moment of a save. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
