import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isLitter } from "../grading/submission/read.ts";

const pollMs = 15;
/** A program that hangs takes seconds to grade, and the save that mends it should not wait for that. */
const mostRuns = 2;

export interface Watcher<T> {
  /** Changes whenever `run` could give another answer. */
  state(): string;
  run(isStale: () => boolean): Promise<T>;
  /** Never receives the answer to a state that has since changed. */
  report(answer: T): void;
}

/**
 * Runs once, then after every change, until `signal` aborts; a run may then still be going. It polls, since WSL sends no
 * file events.
 */
export async function watch<T>({ state, run, report }: Watcher<T>, signal: AbortSignal): Promise<void> {
  let latest: { state: string } | undefined;
  let running = 0;
  const faults: unknown[] = [];

  async function answer(asked: { state: string }): Promise<void> {
    const isStale = () => latest !== asked || state() !== asked.state;
    const found = await run(isStale);
    if (signal.aborted) return;
    if (!isStale()) report(found);
    else if (latest === asked) latest = undefined;
  }

  for (let previous = state(); !signal.aborted; await sleep(pollMs)) {
    if (faults.length > 0) throw faults[0];
    const now = state();
    // An editor saves in steps (empty the file, or move it away, then write), so a state must hold for two looks.
    if (now !== latest?.state && now === previous && running < mostRuns) {
      latest = { state: now };
      running++;
      answer(latest)
        .catch((error) => faults.push(error))
        .finally(() => running--);
    }
    previous = now;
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
