import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Result } from "../../core/result/types.ts";
import { type Exported, type Exporters, exported } from "./imports.ts";
import { recordName } from "./names.ts";
import { type RunRecord, recordText } from "./record.ts";
import { replaceSet } from "./replace.ts";
import { writeSet } from "./write.ts";

interface Run extends Pick<RunRecord, "path" | "flags"> {
  /** Absolute. */
  folder: string;
  cwd: string;
  exporters: Exporters;
  isClass: boolean;
}

/** Writes a run's whole `--out` set or none of it. `kept` is where the set before it now is. */
export async function saveSet(result: Result, run: Run): Promise<Exported & { kept?: string }> {
  const { folder, cwd, path, flags } = run;
  const set = exported(result, run.exporters);
  const assignment = { course: result.course, phases: result.phases };
  const kept = await replaceSet(folder, (draft) => {
    writeFileSync(join(draft, recordName), recordText(folder, cwd, { path, assignment, flags }));
    return writeSet(draft, set, run.isClass);
  });
  return { ...set, kept };
}
