import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { release } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { defaultLimits } from "../../../core/program/limits.ts";
import { printableLine } from "../../../core/text/printable.ts";
import type { Sandbox } from "../types.ts";
import { bubblewrap } from "./bubblewrap.ts";
import { noteWorking, workedLately } from "./last-trial.ts";

type Trial = { sandbox: Sandbox } | { obstacle: string; remedy: string };

const systemPath = ["/usr/bin", "/bin"];
const install = "Install it (on Debian or Ubuntu: sudo apt install bubblewrap util-linux)";

/** Confines one command that does nothing: only that shows whether the kernel and its settings allow a sandbox. */
export async function tryBubblewrap(hidden: readonly string[]): Promise<Trial> {
  if (process.platform !== "linux") {
    return { obstacle: "bubblewrap runs only on Linux", remedy: "Grade on Linux (a virtual machine or WSL 2)" };
  }
  const bwrap = find("bwrap", (process.env.PATH ?? "").split(delimiter));
  if (!bwrap) return { obstacle: "bubblewrap is not installed", remedy: install };
  // These two run inside, where only the system's folders can be seen.
  const prlimit = find("prlimit", systemPath);
  const unshare = find("unshare", systemPath);
  if (!prlimit || !unshare) return { obstacle: "util-linux is not installed", remedy: install };
  if (process.getuid?.() !== 0 && release().localeCompare("5.14", "en", { numeric: true }) < 0) {
    return { obstacle: "Linux before 5.14 cannot count one program's processes", remedy: "Use a newer kernel" };
  }
  const sandbox = bubblewrap({ bwrap, prlimit, unshare }, hidden);
  if (workedLately(bwrap)) return { sandbox };
  const complaint = await complaintOf(sandbox, prlimit);
  if (complaint === undefined) {
    noteWorking(bwrap);
    return { sandbox };
  }
  return {
    obstacle: `bubblewrap does not work here (${complaint})`,
    remedy: "It needs version 0.8 or later and the right to make namespaces: see docs/sandbox.md",
  };
}

function find(name: string, folders: readonly string[]): string | undefined {
  return folders
    .filter(isAbsolute)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function complaintOf(sandbox: Sandbox, prlimit: string): Promise<string | undefined> {
  const command = { file: prlimit, args: ["--version"], cwd: "/scratch", keepsFiles: false, reads: [] };
  const { file, args } = sandbox.confine(command, defaultLimits);
  return new Promise((resolve) => {
    execFile(file, args, { env: {}, timeout: 30_000, killSignal: "SIGKILL" }, (error, _, stderr) => {
      resolve(
        error ? printableLine(stderr.split("\n")[0] || `it ended with ${error.signal ?? error.code}`) : undefined,
      );
    });
  });
}
