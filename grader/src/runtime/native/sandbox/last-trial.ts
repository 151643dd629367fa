// A student regrades every few seconds, and the trial would be a twentieth of each wait.
// Should the sandbox stop working meanwhile, the build fails as the machine's fault, and nothing runs unconfined.
import { readFileSync, readlinkSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../cache-folder.ts";

const TRUSTED_MS = 5 * 60_000;
const notePath = (): string => join(cacheFolder(), "sandbox-worked");

export function workedLately(bwrap: string): boolean {
  try {
    return (
      Date.now() - statSync(notePath()).mtimeMs < TRUSTED_MS &&
      readFileSync(notePath(), "utf8") === circumstances(bwrap)
    );
  } catch {
    return false;
  }
}

export function noteWorking(bwrap: string): void {
  try {
    writeFileSync(notePath(), circumstances(bwrap));
  } catch {
    // The next run makes its own trial.
  }
}

/** A container or another machine may share the cache. */
function circumstances(bwrap: string): string {
  const namespaces = ["user", "mnt"].map((name) => readlinkSync(`/proc/self/ns/${name}`));
  const restrictions = readFileSync("/proc/self/status", "utf8").match(/^(?:Uid|CapEff|NoNewPrivs|Seccomp).*/gm);
  const boot = readFileSync("/proc/sys/kernel/random/boot_id", "utf8");
  return JSON.stringify([bwrap, statSync(bwrap).mtimeMs, namespaces, restrictions, boot]);
}
