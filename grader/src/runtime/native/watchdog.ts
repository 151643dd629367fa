import type { Stall, Watchdog } from "../../core/dialogue/host.ts";
import { usageOf } from "./process-usage.ts";

const WALL_CLOCK_MS = 120_000;

/**
 * Watches one stretch of a process's work. Time on the wall counts only while the process is asleep, so a busy machine
 * fails nobody. Nothing is measured until the stretch has lasted one interval, which most never do.
 */
export function watch(pid: number | undefined, cpuLimitMs: number, onStall: (stall: Stall) => void): Watchdog {
  const intervalMs = Math.min(cpuLimitMs / 4, 100);
  const started = Date.now();
  let firstCpuMs: number | undefined;
  let usedMs = 0;
  let asleepMs = 0;
  const timer = setInterval(() => {
    const { cpuMs, isActive } = usageOf(pid ?? -1);
    firstCpuMs ??= cpuMs;
    asleepMs = isActive || cpuMs - firstCpuMs > usedMs ? 0 : asleepMs + intervalMs;
    usedMs = Math.max(usedMs, cpuMs - firstCpuMs);
    if (usedMs >= cpuLimitMs) report("spinning");
    else if (asleepMs >= cpuLimitMs * 2) report("asleep");
    else if (Date.now() - started > WALL_CLOCK_MS + cpuLimitMs) report("starved");
  }, intervalMs);
  function report(stall: Stall): void {
    clearInterval(timer);
    onStall(stall);
  }
  return {
    stop() {
      clearInterval(timer);
      return usedMs > 0 ? usedMs + intervalMs : 0;
    },
  };
}
