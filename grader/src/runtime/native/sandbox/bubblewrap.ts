import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import type { Limits } from "../../../core/program/limits.ts";
import { dataCeiling } from "../memory-room.ts";
import type { Command, Sandbox } from "../types.ts";
import { type JobUsers, jobUsers, shareWithJobs } from "./job-users.ts";
import { mountArguments, systemFolders } from "./mounts.ts";

interface Programs {
  bwrap: string;
  prlimit: string;
  unshare: string;
}

const megabyte = 2 ** 20;
const installRoot = join(import.meta.dirname, "../../../../..");
const jail = "/jail";

const isolation = [
  ...["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--hostname", "hilo", "--die-with-parent"],
  // Threads count as processes, and these runtimes would start one for each core of a large machine.
  ...["--setenv", "GOMAXPROCS", "2", "--setenv", "OMP_NUM_THREADS", "1"],
];

/** The caller starts the command in a session of its own, so it has no terminal to type into. */
export function bubblewrap(programs: Programs, hidden: readonly string[]): Sandbox {
  const users = process.getuid?.() === 0 ? jobUsers() : undefined;
  // A tool in ~/.local/bin brings ~/.local into view, and other programs keep their data there.
  const personal = [homedir(), join(homedir(), ".local/share"), join(homedir(), ".local/state")];
  const secrets = [installRoot, join(installRoot, "solutions"), ...personal, tmpdir(), process.cwd(), ...hidden];
  return {
    name: "bubblewrap",
    confine(command, limits) {
      const view = { command, hidden: secrets, scratchBytes: limits.scratchMb * megabyte };
      const entry = users
        ? [...mountArguments(view, jail), ...enterAsJobUser(command, users, programs.unshare)]
        : [...mountArguments(view, ""), "--unshare-user", "--disable-userns", "--chdir", command.cwd, "--"];
      // The caps are set inside, where processes are counted for this command alone.
      const capped = [programs.prlimit, ...caps(limits), "--", ...copying(command), command.file, ...command.args];
      return { file: programs.bwrap, args: [...isolation, ...entry, ...capped] };
    },
  };
}

/**
 * No process cap binds root, so root hands each command to a user of its own.
 * The command is also put in a chroot, where the kernel refuses it the user namespace that would let it mount
 * a file system with no cap. Outside the chroot there are only the links that `unshare` needs to start.
 */
function enterAsJobUser(command: Command, users: JobUsers, unshare: string): string[] {
  shareWithJobs(command, users.group);
  return [
    ...systemFolders.flatMap((folder) => ["--symlink", jail + folder, folder]),
    ...["--remount-ro", "/", "--cap-drop", "ALL"],
    ...["CAP_SETUID", "CAP_SETGID", "CAP_SYS_CHROOT"].flatMap((capability) => ["--cap-add", capability]),
    ...["--", unshare, `--root=${jail}`, `--wd=${command.cwd}`, `--setgid=${users.group}`, `--setuid=${users.next()}`],
  ];
}

/** A game's folder exists only inside the sandbox, so it is filled from there. */
function copying({ startingFiles }: Command): string[] {
  return startingFiles ? ["/bin/sh", "-c", '/bin/cp -R "$0"/. . && unset PWD && exec "$@"', startingFiles] : [];
}

export function caps(limits: Limits): string[] {
  // Well past the runner's own limits, which give the verdict: one process may play all of a submission's games.
  const cpuSeconds = Math.ceil((2 * limits.buildCpuMs + 30 * limits.turnCpuMs) / 1000);
  return [
    // Not address space: Node and Go reserve gigabytes of it that they never use.
    `--data=${Math.min(limits.memoryMb * megabyte, dataCeiling())}`,
    `--stack=${8 * megabyte}`,
    `--nproc=${limits.processes}`,
    `--fsize=${limits.scratchMb * megabyte}`,
    `--cpu=${cpuSeconds}`,
    "--nofile=256",
    "--core=0",
  ];
}
