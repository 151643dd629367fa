import { caps } from "../../runtime/native/sandbox/bubblewrap.ts";
import { jobUsers, shareWithJobs } from "../../runtime/native/sandbox/job-users.ts";
import type { Sandbox } from "../../runtime/native/types.ts";

/**
 * For root in a container that may not make namespaces: each command runs capped, as a user who owns nothing.
 * Running the whole grader as that user would let a program signal it, or write to its output.
 */
export function otherUser(): Sandbox {
  const users = jobUsers();
  return {
    name: "none",
    confine(command, limits) {
      // No file system is mounted over a game's folder here, so it has to be opened as a build's is.
      shareWithJobs({ ...command, keepsFiles: true }, users.group);
      const user = [`--reuid=${users.next()}`, `--regid=${users.group}`, "--clear-groups", "--no-new-privs"];
      // Threads count as processes, and a container sees all the cores of its host.
      const capped = ["prlimit", ...caps(limits), "--", "env", "GOMAXPROCS=2", "OMP_NUM_THREADS=1"];
      return { file: "setpriv", args: [...user, "--", ...capped, command.file, ...command.args] };
    },
  };
}
