import { withEachReplay } from "../core/result/replay.ts";
import type { SubmissionResult } from "../core/result/types.ts";

/** A class's result for one student, with another path in its replays. With none, they take `work/`. */
export function withReplaysAt(result: SubmissionResult, path: string | undefined): SubmissionResult {
  return withEachReplay(result, (replay) => ({ ...replay, path }));
}

/** A student has their own work folder and their own hilo, and neither the instructor's download nor their paths. */
export function withReplaysForStudent(result: SubmissionResult): SubmissionResult {
  return withEachReplay(result, ({ launcher, ...replay }) => ({
    ...replay,
    launcher: launcher.startsWith("node ") ? "node bin/hilo.js" : launcher,
    path: undefined,
  }));
}
