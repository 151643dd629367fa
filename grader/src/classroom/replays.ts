import type { SubmissionResult } from "../core/result/types.ts";
import { commandLine } from "../core/text/command-line.ts";

const commandAndPath = /^(.*? (?:play|grade)) (?:'[^']*'|\\'|[^\s'])+/;
const scriptLauncher = /^node (?:'[^']*'|\\'|[^\s'])+/;

/** A class's result for one student, with another path in its replay commands. With none, they take `work/`. */
export function withReplaysAt(result: SubmissionResult, location: string | undefined): SubmissionResult {
  const path = location === undefined ? "" : ` ${commandLine([location])}`;
  return withEachReplay(result, (replay) => replay.replace(commandAndPath, (_, command) => command + path));
}

/** A student has their own work folder and their own hilo, and neither the instructor's download nor their paths. */
export function withReplaysForStudent(result: SubmissionResult): SubmissionResult {
  const inWork = withReplaysAt(result, undefined);
  return withEachReplay(inWork, (replay) => replay.replace(scriptLauncher, "node bin/hilo.js"));
}

function withEachReplay(result: SubmissionResult, change: (replay: string) => string): SubmissionResult {
  const phases = result.phases.map((phase) => ({
    ...phase,
    checks: phase.checks.map((check) => (check.replay ? { ...check, replay: change(check.replay) } : check)),
  }));
  return { ...result, phases };
}
