import { statSync } from "node:fs";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import writeFileAtomic from "write-file-atomic";
import { messageOf } from "../message-of.ts";
import type { Exported } from "../out/imports.ts";
import { recordName } from "../out/names.ts";
import { refreshSet } from "../out/replace.ts";
import { gradebookFiles, writeSet } from "../out/write.ts";
import type { Warn } from "../types.ts";

export interface Follower {
  /** The gradebooks are written before this returns, and the pages soon after. Throws if a gradebook cannot be. */
  follow(set: Exported): void;
  settled(): Promise<void>;
}

const quietMs = 300;

/** Keeps an `--out` set in step with a review. A large class's pages take a while, so a newer decision cuts them short. */
export function followerOf(folder: string, isClass: boolean, warn: Warn): Follower {
  const runOf = (): number | undefined => statSync(join(folder, recordName), { throwIfNoEntry: false })?.mtimeMs;
  const run = runOf();
  const stopIfRegraded = (): void => {
    if (runOf() !== run) throw new Error("the class has been graded again, so start the review again.");
  };
  let latest: Exported | undefined;
  let writing = Promise.resolve();

  async function writePages(set: Exported): Promise<void> {
    const stopIfOld = (): void => {
      if (set !== latest) throw new Error("There is a newer decision.");
      stopIfRegraded();
    };
    try {
      stopIfOld();
      await setTimeout(quietMs);
      await refreshSet(folder, (draft) => writeSet(draft, set, isClass, () => setImmediate().then(stopIfOld)));
    } catch (error) {
      if (set === latest) warn(`The pages in ${folder} could not be brought up to date: ${messageOf(error)}`);
    }
  }

  return {
    follow(set) {
      stopIfRegraded();
      latest = set;
      writing = writing.then(() => writePages(set));
      for (const [name, text] of gradebookFiles(set)) writeFileAtomic.sync(join(folder, name), text);
    },
    settled: () => writing,
  };
}
