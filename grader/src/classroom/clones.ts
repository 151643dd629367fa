import pLimit from "p-limit";
import type { Course } from "../core/course/types.ts";
import { type Deadline, isLate } from "./attempts.ts";
import { commitsOf, isClone, listCommit } from "./files/clone.ts";
import { loadFiles } from "./files/load.ts";
import { messageOf } from "./message-of.ts";
import { doubt, say } from "./notes.ts";
import { holdsOwnProgram } from "./starters.ts";
import type { Attempt, HandIn } from "./types.ts";

/** Dates each clone by its latest commit. Where that is late, the last commit on time is an attempt too. */
export function withCommits(
  handIns: readonly HandIn[],
  folderOf: (handIn: HandIn) => string,
  deadline: Deadline,
  course: Course,
): Promise<HandIn[]> {
  return pLimit(4).map(handIns, async (handIn) => {
    const clone = folderOf(handIn);
    const [latest] = handIn.attempts;
    if (!latest || !isClone(clone)) return handIn;
    try {
      const commits = await commitsOf(clone);
      // Files that no commit holds, or a branch that is kept in a way that git was not shown.
      if (commits.length === 0 && latest.entries.length > 0) throw new Error("HEAD has no commit");
      const attempts: Attempt[] = [{ ...latest, time: commits[0]?.time, isDatedByStudent: true }];
      const onTime = commits.find(({ time }) => !isLate({ entries: [], time }, deadline));
      if (onTime && onTime !== commits[0]) {
        const entries = await listCommit(clone, onTime.id);
        // The commit that made the repository is always on time, and is nobody's attempt.
        if (holdsOwnProgram((await loadFiles(entries)).files, course)) {
          attempts.unshift({ entries, time: onTime.time, commit: onTime.id.slice(0, 12) });
        }
      }
      return { ...handIn, attempts };
    } catch (error) {
      return { ...handIn, notes: [...handIn.notes, doubt("unread-history", say.unreadHistory(messageOf(error)))] };
    }
  });
}
