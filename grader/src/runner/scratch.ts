import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

export interface Scratch {
  path: string;
  remove(): void;
}

/** An empty folder that goes when it is removed, or else when the grader exits. */
export function scratchFolder(): Scratch {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "hilo-")));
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
