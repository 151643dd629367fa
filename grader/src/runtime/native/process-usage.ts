import { existsSync, readdirSync, readFileSync } from "node:fs";
import { execaSync } from "execa";

export interface Usage {
  cpuMs: number;
  /** False when every process is asleep, so that more time would change nothing. */
  isActive: boolean;
}

interface ProcessRow {
  pid: number;
  parent: number;
  state: string;
  cpuMs: number;
}

/** Linux reports times in ticks of this length on every architecture that Node runs on. */
const TICK_MS = 10;

/** What a process and its descendants have used so far. */
export function usageOf(pid: number): Usage {
  const family = familyOf(pid, hasProc() ? readProc() : readPs());
  return {
    cpuMs: family.reduce((sum, row) => sum + row.cpuMs, 0),
    isActive: family.flatMap(statesOf).some((state) => !/^[SIZ]/.test(state)),
  };
}

/** A process's own state is that of its first thread, which in a JVM only waits for the others. */
function statesOf({ pid, state }: ProcessRow): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).flatMap(
      (id) => /.*\) (\S)/s.exec(procFile(pid, `task/${id}/stat`))?.[1] ?? [],
    );
  } catch {
    return [state];
  }
}

/**
 * Those of these processes that, together with their descendants, hold more memory than the sandbox lets any one of
 * them have, and that cap in megabytes. Only Linux has a sandbox.
 */
export function overMemoryCap(pids: readonly number[]): Map<number, number> {
  const rows = hasProc() ? readProc() : [];
  const over = new Map<number, number>();
  for (const pid of pids) {
    const family = familyOf(pid, rows);
    const capKb = Math.min(...family.map(memoryCapKbOf));
    const isOver = (kbOf: (member: ProcessRow) => number) =>
      family.reduce((sum, member) => sum + kbOf(member), 0) > capKb;
    // The exact figure takes milliseconds to read, so it is asked for only where the rough one is too high.
    if (isOver((member) => heldKbIn(procFile(member.pid, "status"))) && isOver(residentKbOf))
      over.set(pid, capKb / 1024);
  }
  return over;
}

function familyOf(pid: number, rows: readonly ProcessRow[]): ProcessRow[] {
  const family = rows.filter((row) => row.pid === pid);
  for (const member of family) family.push(...rows.filter((row) => row.parent === member.pid));
  return family;
}

function memoryCapKbOf({ pid }: ProcessRow): number {
  return Number(/^Max data size +\S+ +(\d+)/m.exec(procFile(pid, "limits"))?.[1] ?? Infinity) / 1024;
}

/** Pages that a fork shares are counted once, and those of libraries not at all. */
function residentKbOf({ pid }: ProcessRow): number {
  return heldKbIn(procFile(pid, "smaps_rollup") || procFile(pid, "status"));
}

function heldKbIn(text: string): number {
  return [...text.matchAll(/^(?:Pss_|Rss)(?:Anon|Shmem):\s+(\d+)/gm)].reduce((sum, [, kb]) => sum + Number(kb), 0);
}

function hasProc(): boolean {
  return existsSync("/proc/self/stat");
}

/** Empty if the process has gone, or keeps that file to itself. */
function procFile(pid: number | string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return "";
  }
}

function readProc(): ProcessRow[] {
  return readdirSync("/proc")
    .filter((name) => /^\d/.test(name))
    .flatMap((name) => {
      const stat = procFile(name, "stat");
      if (!stat) return [];
      const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      // Its own user and system time, and those of the children that it has waited for.
      const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
      return [{ pid: Number(name), parent: Number(fields[1]), state: fields[0] ?? "", cpuMs: ticks * TICK_MS }];
    });
}

function readPs(): ProcessRow[] {
  const { stdout } = execaSync("ps", ["-A", "-o", "pid=,ppid=,state=,time="], { lines: true, reject: false });
  return (stdout ?? []).map((line) => {
    const [pid, parent, state = "", time = ""] = line.trim().split(/\s+/);
    const seconds = time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
    return { pid: Number(pid), parent: Number(parent), state, cpuMs: seconds * 1000 };
  });
}
