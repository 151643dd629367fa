import { randomInt } from "node:crypto";
import { chmodSync, lchownSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MachineError } from "../../../core/errors.ts";
import type { Command } from "../types.ts";
import { isWithin } from "./mounts.ts";

/** Who commands run as when the grader is root. */
export interface JobUsers {
  /** Common to all commands, so that a game can read what its build wrote. */
  group: number;
  /** A user for one command alone, since the kernel counts processes by user. */
  next(): number;
}

// Ids that no account is given. The narrow range is for a container that has only 65,536.
const wideRange = { first: 0x7000_0000, count: 0x0800_0000 };
const narrowRange = { first: 60_706, count: 478 };

export function jobUsers(): JobUsers {
  const hasEveryId = /\b4294967295\b/.test(readFileSync("/proc/self/uid_map", "utf8"));
  const { first, count } = hasEveryId ? wideRange : narrowRange;
  // A random start keeps two graders on one machine apart.
  let turn = randomInt(count);
  return { group: first, next: () => first + (turn++ % count) };
}

/** Opens the grader's private scratch folders to the jobs' group, and to nobody else on the machine. */
export function shareWithJobs({ cwd, keepsFiles, reads }: Command, group: number): void {
  if (keepsFiles) share(cwd, group, 0o070);
  for (const path of reads) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || stats.mode & 0o004 || (keepsFiles && path === cwd)) continue;
    const real = realpathSync.native(path);
    if (!isWithin(real, realpathSync.native(tmpdir()))) {
      throw new MachineError(`The sandbox's user may not read ${path}. Open it with chmod -R o+rX, or do not be root.`);
    }
    share(real, group, 0o050);
  }
}

function share(path: string, group: number, folderRights: number): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isSymbolicLink()) return;
  const rights = stats.isDirectory() ? folderRights : (stats.mode >> 3) & 0o050;
  if (stats.gid !== group) lchownSync(path, stats.uid, group);
  if ((stats.mode & rights) !== rights) chmodSync(path, (stats.mode & 0o777) | rights);
  if (stats.isDirectory()) for (const name of readdirSync(path)) share(join(path, name), group, folderRights);
}
