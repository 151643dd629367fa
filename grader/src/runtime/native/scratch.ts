import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

const PREFIX = "hilo-";

export interface Scratch {
  path: string;
  remove(): void;
}

/** An empty folder that goes when it is removed, or else when the grader exits. */
export function scratchFolder(): Scratch {
  const path = realpathSync(mkdtempSync(join(tmpdir(), PREFIX)));
  const remove = (): void => {
    try {
      rmSync(path, { recursive: true, force: true });
    } catch {
      // A program can make its own files unremovable. Litter in the temporary folder is no reason to lose a mark.
    }
  };
  const forget = onExit(remove, { alwaysLast: true });
  return {
    path,
    remove() {
      forget();
      remove();
    },
  };
}

/** Leaves each path within a scratch folder as the student knows it. */
export function withoutScratchFolders(text: string): string {
  // This follows every game, and most have no path to shorten, so the disk is not asked for those.
  if (!text.includes(PREFIX)) return text;
  const [first = "", ...rest] = text.split(join(realpathSync(tmpdir()), PREFIX));
  return first + rest.map((part) => part.replace(/^\w+[/\\]?/, "")).join("");
}
