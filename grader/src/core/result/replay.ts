import { commandLine } from "../text/command-line.ts";
import type { CheckResult, Replay, SubmissionResult } from "./types.ts";

/** A check's two fields for a replay: the data, and the command that is made from it. */
export function replayFields(replay: Replay): Pick<CheckResult, "replay" | "replayParts"> {
  const { launcher, command, path, course, args } = replay;
  const place = path ? [path.startsWith("-") ? `./${path}` : path] : [];
  const words = [command, ...place, ...(course ? ["--course", course] : []), ...args];
  return { replay: `${launcher} ${commandLine(words)}`, replayParts: replay };
}

export function withEachReplay(result: SubmissionResult, change: (replay: Replay) => Replay): SubmissionResult {
  const changed = (check: CheckResult): CheckResult => {
    const { withheld } = check;
    if (withheld?.replayParts)
      return { ...check, withheld: { ...withheld, ...replayFields(change(withheld.replayParts)) } };
    const replay = check.replayParts ?? upgraded(check.replay ?? "");
    return replay ? { ...check, ...replayFields(change(replay)) } : check;
  };
  return { ...result, phases: result.phases.map((phase) => ({ ...phase, checks: phase.checks.map(changed) })) };
}

/** Results from hilo 0.1.0 hold only the command. */
function upgraded(line: string): Replay | undefined {
  const words = line.match(/(?:'[^']*'|\\'|[^\s'])+/g) ?? [];
  const at = words.findIndex((word) => word === "play" || word === "grade");
  if (at < 0) return undefined;
  const rest = words.slice(at + 1).map((word) => word.replace(/'([^']*)'|\\(')/g, "$1$2"));
  const path = rest[0]?.startsWith("--") ? undefined : rest.shift();
  const course = rest[0] === "--course" ? rest.splice(0, 2)[1] : undefined;
  return { launcher: words.slice(0, at).join(" "), command: words[at] as Replay["command"], path, course, args: rest };
}
