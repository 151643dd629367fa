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
  const rows = existsSync("/proc/self/stat") ? readProc() : readPs();
  const family = rows.filter((row) => row.pid === pid);
  for (const member of family) family.push(...rows.filter((row) => row.parent === member.pid));
  return {
    cpuMs: family.reduce((sum, row) => sum + row.cpuMs, 0),
    isActive: family.some(({ state }) => !/^[SIZ]/.test(state)),
  };
}

function readProc(): ProcessRow[] {
  return readdirSync("/proc")
    .filter((name) => /^\d/.test(name))
    .flatMap((name) => {
      try {
        const stat = readFileSync(`/proc/${name}/stat`, "latin1");
        const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
        // Its own user and system time, and those of the children that it has waited for.
        const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
        return [{ pid: Number(name), parent: Number(fields[1]), state: fields[0] ?? "", cpuMs: ticks * TICK_MS }];
      } catch {
        return [];
      }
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
