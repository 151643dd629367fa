import { overMemoryCap } from "./process-usage.ts";

const INTERVAL_MS = 250;
const watched = new Map<number, (capMb: number) => void>();
let timer: NodeJS.Timeout | undefined;

/**
 * Holds a process and its descendants, as a whole, to the cap that the sandbox puts on each. Returns the way to stop.
 * All watches share one clock, so a program is seen even when each of its games is shorter than the interval.
 */
export function watchMemory(pid: number | undefined, onExcess: (capMb: number) => void): () => void {
  if (pid === undefined) return () => {};
  watched.set(pid, onExcess);
  if (!timer) timer = setInterval(look, INTERVAL_MS).unref();
  return () => void watched.delete(pid);
}

function look(): void {
  if (watched.size === 0) return;
  for (const [pid, capMb] of overMemoryCap([...watched.keys()])) watched.get(pid)?.(capMb);
}
