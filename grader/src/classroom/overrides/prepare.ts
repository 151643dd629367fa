import { basename } from "node:path";
import { digestOf } from "../../grading/submission/read.ts";
import { contendersAmong } from "../attempts.ts";
import { groupBy } from "../group-by.ts";
import { loadAttempt } from "../open-submission.ts";
import { type Override, overridesIn, readOverridesTable } from "../sheets/overrides.ts";
import { rowError } from "../sheets/table.ts";
import type { HandIn, Warn } from "../types.ts";
import { findFile } from "./find-file.ts";
import type { Scheme } from "./scheme.ts";
import { readSeen, rowKey, type Seen, seenPathOf } from "./seen.ts";

export interface Decisions {
  /** The overrides file, absolute. */
  path: string;
  byStudent: ReadonlyMap<string, readonly Override[]>;
  seen: Seen;
}

/**
 * The overrides by student, checked against their submissions before anything is graded. The file may also name
 * `classmates`, who are not graded now.
 */
export async function prepareOverrides(
  path: string,
  { handIns, classmates }: { handIns: readonly HandIn[]; classmates: readonly HandIn[] },
  scheme: Scheme,
  warn: Warn,
): Promise<Decisions> {
  const rows = overridesIn(readOverridesTable(path), [...handIns, ...classmates], scheme, warn);
  const byStudent = groupBy(rows, ({ student }) => student);
  const seen = readSeen(seenPathOf(path));
  for (const { id, attempts } of handIns) {
    const own: Override[] = byStudent.get(id) ?? [];
    const choice = own.find((override) => "file" in override);
    if (!choice) continue;
    const loaded = await Promise.all(contendersAmong(attempts, scheme, own).map((one) => loadAttempt(one)));
    const paths = [...new Set(loaded.flatMap(({ files }) => files.map((file) => file.path)))];
    const usedOn = seen[rowKey(choice)];
    const isStale = usedOn !== undefined && loaded.every(({ files }) => digestOf(files) !== usedOn);
    if (findFile(choice.file, paths) || isStale) continue;
    const problem = `${id} has no single file "${choice.file}"; the files are ${paths.slice(0, 20).join(", ") || "none"}`;
    throw rowError({ name: basename(path) }, choice, problem);
  }
  return { path, byStudent, seen };
}
