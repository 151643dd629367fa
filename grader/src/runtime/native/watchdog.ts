import type { Stall, Watchdog } from "../../core/dialogue/host.ts";
import { usageOf } from "./process-usage.ts";

const WALL_CLOCK_MS = 120_000;
const TICK_MS = 25;

/** A grade watches a thousand turns, which would cost more with a timer for each. */
const watches = new Set<() => void>();
let clock: NodeJS.Timeout | undefined;

function tick(): void {
  for (const look of watches) look();
  if (watches.size > 0) return;
  clearInterval(clock);
  clock = undefined;
}

/**
 * Watches one stretch of a process's work. Time on the wall counts only while the process is asleep, so a busy machine
 * fails nobody. Nothing is measured until the stretch has lasted one interval, which most never do.
 */
export function watch(pid: number | undefined, cpuLimitMs: number, onStall: (stall: Stall) => void): Watchdog {
  const intervalMs = Math.min(cpuLimitMs / 4, 100);
  const started = Date.now();
  let lookedAt = started;
  let firstCpuMs: number | undefined;
  let usedMs = 0;
  let asleepMs = 0;
  function look(): void {
    if (Math.abs(Date.now() - lookedAt) < intervalMs - 1) return;
    lookedAt = Date.now();
    const { cpuMs, isActive } = usageOf(pid ?? -1);
    firstCpuMs ??= cpuMs;
    asleepMs = isActive || cpuMs - firstCpuMs > usedMs ? 0 : asleepMs + intervalMs;
    usedMs = Math.max(usedMs, cpuMs - firstCpuMs);
    if (usedMs >= cpuLimitMs) report("spinning");
    else if (asleepMs >= cpuLimitMs * 2) report("asleep");
    else if (Date.now() - started > WALL_CLOCK_MS + cpuLimitMs) report("starved");
  }
  function report(stall: Stall): void {
    watches.delete(look);
    onStall(stall);
  }
  watches.add(look);
  clock ??= setInterval(tick, TICK_MS).unref();
  return {
    stop() {
      watches.delete(look);
      return usedMs > 0 ? usedMs + intervalMs : 0;
    },
  };
}
