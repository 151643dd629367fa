import type { SubmissionResult } from "../result/types.ts";
import { commandLine } from "../text/command-line.ts";

const commandAndPath = /^(.*? (?:play|grade)) (?:'[^']*'|\\'|[^\s'])+/;

/** A class's result for one student, with another path in its replay commands. With none, they take `work/`. */
export function withReplaysAt(result: SubmissionResult, location: string | undefined): SubmissionResult {
  const path = location === undefined ? "" : ` ${commandLine([location])}`;
  const phases = result.phases.map((phase) => ({
    ...phase,
    checks: phase.checks.map((check) =>
      check.replay ? { ...check, replay: check.replay.replace(commandAndPath, (_, command) => command + path) } : check,
    ),
  }));
  return { ...result, phases };
}
